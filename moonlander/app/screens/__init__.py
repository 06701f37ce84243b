"""The screens, one class each. Start with screen.py, which has what they share, and their stack.

The title is always at the bottom of the stack. A flight stands on it, and cards and pages on that.
"""
