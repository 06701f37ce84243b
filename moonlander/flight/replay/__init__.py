"""Replays: the seed and the keys of a flight, which are enough to fly it again.

Start with replay.py. text.py reads and writes the JSON.
"""
