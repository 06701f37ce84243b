"""Replay files. Start with replay.py."""
