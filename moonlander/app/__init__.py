"""The full game: screens and menus around the running flight, with its picture and its sound.

Start with app.py, which hands the window's events to a stack of screens. running_flight.py owns
the flight and logs it, and scene/ turns it into a picture. Nothing here imports pyglet, so all of
it can be tested with no display.
"""
