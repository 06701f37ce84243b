"""What the window adds to a game's own drawing, as plain items that need no OpenGL."""
