"""The turn-by-turn games, which need no display.

Start with play.py, the loop of turns. games.py has the rules, descent.py flies by them, typed.py
reads the player's numbers, and report.py and chart.py make the text.
"""
