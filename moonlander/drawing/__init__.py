"""The draw helpers, and the frame of plain shapes and text that they fill."""
