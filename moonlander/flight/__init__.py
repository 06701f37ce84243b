"""Flights, and what is made of them. None of it needs a display.

Start with flight.py: a mode, a seed and the keys are the whole of a flight. timeline.py flies one
again to any moment, debrief.py and stars.py judge it, and guides.py looks ahead. autopilot/ plans
landings along the routes of route/. replay/ and logbook/ store flights.
"""
