"""The window: the only part of the game that imports pyglet or PyOpenGL."""
