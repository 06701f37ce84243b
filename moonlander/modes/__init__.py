"""What a window game is (mode.py), the list of them (registry.py), and one file for each."""
