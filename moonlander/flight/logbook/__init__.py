"""The logbook of flights and settings. Start with logbook.py."""
