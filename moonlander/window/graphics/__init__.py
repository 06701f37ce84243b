"""Turns a Picture into pixels, with OpenGL 3.3."""
