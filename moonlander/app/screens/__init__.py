"""The window's states, one class each. app.py holds the transitions between them."""
