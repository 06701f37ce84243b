"""The window games, one module each."""
