"""The turn-by-turn games. They avoid slow imports such as `typing`, so they start at once."""
