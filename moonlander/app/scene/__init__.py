"""Everything that is seen of a flight, as plain items that need no OpenGL. Start at scene.py.

A game draws itself once a tick. This package sorts that drawing by role, moves it smoothly between
ticks, and adds the sky, the instruments, the guides, the ghost and the effects of each ending.
"""
