"""Turns a Picture into pixels, with OpenGL 3.3. Start at renderer.py.

Without a graphics card, copying a pixel costs a tenth of painting one. So whatever stays the same
is painted once, off screen, and a frame is one copy with a few small things painted over it.
"""
