"""Places, speeds and terrain, for any game: nothing here knows the rules or the screen.

Start with point.py and velocity.py. surface.py finds where a moving craft first touches the ground.
"""
