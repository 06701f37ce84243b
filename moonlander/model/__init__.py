"""The course game. It knows nothing of clocks, windows or files.

Read rules.py, which holds every number of the rules, then game.py, lander.py and ground.py.
"""
