"""`moonlander text`: the turn-by-turn games."""

from argparse import Namespace

from moonlander.terminal.burns import Keyboard, Plan
from moonlander.terminal.games import GAMES
from moonlander.terminal.options import OPTIONS
from moonlander.terminal.play import play
from moonlander.terminal.reading import read_burns, read_option


def run(arguments: Namespace) -> int:
    """Play one flight. A crash is a result, so the exit code is 0."""
    rules = GAMES[arguments.game]()
    for option in OPTIONS:
        text = getattr(arguments, option.name)
        if text is not None:
            setattr(rules, option.name, read_option(option, text))
    if arguments.burns is None:
        play(rules, Keyboard())
    else:
        play(rules, Plan(read_burns(arguments.burns, rules.first_prompt)))
    return 0
