"""Synthesised sound. The window uses only `mix` and `speaker`."""
