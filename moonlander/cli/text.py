"""`moonlander text`: the turn-by-turn games, in the terminal."""

from argparse import Namespace

from moonlander.terminal.games import GAMES, OPTIONS
from moonlander.terminal.play import play
from moonlander.terminal.typed import Keyboard, Plan, read_burns, read_option


def run(arguments: Namespace) -> int:
    """Play one flight. A crash is a result, so the exit code is 0."""
    rules = GAMES[arguments.game]
    for option in OPTIONS:
        if (text := getattr(arguments, option.name)) is not None:
            rules = rules._replace(**{option.name: read_option(option, text)})  # type: ignore[arg-type]
    if arguments.burns is None:
        play(rules, Keyboard())
    else:
        play(rules, Plan(read_burns(arguments.burns, rules.first_prompt)))
    return 0
