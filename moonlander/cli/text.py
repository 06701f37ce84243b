"""`moonlander text`: the turn-by-turn games."""

from argparse import ArgumentParser, Namespace

from moonlander.terminal.options import OPTIONS


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments to `parser`."""
    parser.add_argument("game", choices=("moon", "mars"), help="where to land")
    parser.add_argument(
        "--burns", metavar="PAIRS", help='fly time:burn pairs such as "4:15 8:15", with no prompts'
    )
    for option in OPTIONS:
        parser.add_argument(option.flag, metavar="N", help=f"{option.meaning}: {option.accepts}")


def run(arguments: Namespace) -> int:
    """Play one flight. A crash is a result, so the exit code is 0."""
    # Imported here so that `--help` and the other commands do not wait for the game to load.
    from moonlander.terminal.burns import Keyboard, Plan
    from moonlander.terminal.games import GAMES
    from moonlander.terminal.play import play
    from moonlander.terminal.reading import read_burns, read_option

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
