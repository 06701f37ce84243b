"""Flights and what is made of them: pilots, the autopilot, replays, debriefs and the logbook."""
