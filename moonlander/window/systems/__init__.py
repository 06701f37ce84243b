"""What a window does differently on X11, Windows and macOS.

Each module has a subclass of `GameWindow`, and can be imported only on its own system. They say
which physical key an event is about, and close the program when the system is about to end it.
"""
