"""Drawing with no display: each helper adds plain shapes and text to a frame, for a window to show.

Start with helpers.py, then frame.py. The other files are artwork.
"""
