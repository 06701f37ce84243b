"""The logbook: every flight with its replay, and the settings, in one SQLite file.

Start with logbook.py, which the window uses through worker.py. It stores rows.py's rows with
file.py, in schema.py's tables, and history.py answers questions about them.
"""
