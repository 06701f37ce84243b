"""The course's graphics interface: a window, its input and its sound, for any game.

A script of your own needs only `sketch.show`. A larger program implements `events.Program` and
hands itself to `startup.run_window`. `game_window` holds the loop, `graphics/` paints, and
`systems/` has what differs between Linux, Windows and macOS. No other package imports pyglet or
PyOpenGL.
"""
