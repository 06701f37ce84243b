"""The window games. Start with course.py, which wraps the assignment's Game as a mode.

missions.py gives that Game twenty fixed starts, and school.py prompts the first four. vector,
toggle, taxi and arcade have rules of their own.
"""
