"""What a window game is, and the parts that the games share.

Start with mode.py: a `Mode` describes a game and makes its `World`. registry.py lists them, and
games/ holds them. Those beside the course game are a `Craft` with its `Handling`, over a `Site`.
"""
