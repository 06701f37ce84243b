"""The grammar of the command line, and the values that its options take."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from moonlander.errors import BadInputError
from moonlander.model.seeds import SEED_LIMIT
from moonlander.modes.registry import default_mode, missions, mode_names
from moonlander.terminal.games import GAMES, OPTIONS

_LEAST_SCALE, _MOST_SCALE = 0.5, 16
_MOST_FLIGHTS = 1_000_000_000
_COMMANDS = {
    "fly": "let the autopilot or your own pilot fly, with no display",
    "replay": "watch a recorded flight, or check it with no display",
    "text": "play a turn-by-turn game in the terminal",
    "scores": "show your bests, landing rate and streak",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message}\nSee '{self.prog} --help'.")


def parse_arguments(argv: list[str]) -> Namespace:
    """What the user asked for. `command` is None for the game itself."""
    parser = _Parser(
        prog="moonlander",
        description="Land on the Moon. With no command, the game opens: press H there for help.",
        allow_abbrev=False,
    )
    _add_play(parser)
    chooser = parser.add_subparsers(
        title="commands", dest="command", metavar="[COMMAND]", prog=parser.prog
    )
    commands = {
        name: chooser.add_parser(name, help=job, description=job, allow_abbrev=False)
        for name, job in _COMMANDS.items()
    }
    _add_fly(commands["fly"])
    _add_replay(commands["replay"])
    _add_text(commands["text"])
    _add_json(commands["scores"], "mode")

    arguments, unknown = parser.parse_known_args(argv)
    chosen = commands.get(arguments.command, parser)
    if unknown:
        advice = "; put all the --burns in quotes" if getattr(arguments, "burns", None) else ""
        chosen.error(f"unrecognized arguments: {' '.join(unknown)}{advice}")
    if arguments.command and argv[0] != arguments.command:
        chosen.error(f"{argv[0]} comes before '{arguments.command}'; its options go after it")
    for name, value in vars(arguments).items():
        if value == []:  # which is what Python 3.11's argparse makes of `--seed=--`
            raise BadInputError(f"--{name.replace('_', '-')} needs a value, not '--'")
    return arguments


def _add_play(parser: ArgumentParser) -> None:
    _add_start(parser, "fixes the terrain and the start")
    names = ", ".join(mode_names()).replace("%", "%%")
    parser.add_argument(
        "--mode", metavar="NAME", help=f"one of {names} (default: {default_mode().name})"
    )
    _add_window(parser)
    parser.add_argument("--autopilot", action="store_true", help="watch the autopilot land")
    _add_pilot(parser)
    _add_record(parser, "the latest finished flight")


def _add_fly(parser: ArgumentParser) -> None:
    _add_start(parser, "the first seed to fly")
    parser.add_argument(
        "--count",
        type=_number(int, 1, _MOST_FLIGHTS),
        default=1,
        metavar="K",
        help="fly seeds N to N+K-1",
    )
    _add_pilot(parser)
    _add_record(parser, "the flight")
    _add_json(parser, "flight")


def _add_replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=_file, metavar="FILE", help="a file made by --record")
    parser.add_argument(
        "--check",
        action="store_true",
        help="fly it with no display, and exit with 1 if it does not end as recorded",
    )
    parser.add_argument("--json", action="store_true", help="check it, and print a JSON object")
    _add_window(parser)


def _add_text(parser: ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=list(GAMES), help="where to land")
    parser.add_argument(
        "--burns", metavar="PAIRS", help='fly time:burn pairs such as "4:15 8:15", with no prompts'
    )
    for option in OPTIONS:
        parser.add_argument(option.flag, metavar="N", help=f"{option.meaning}: {option.accepts}")


def _add_start(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument(
        "--seed",
        type=_number(int, 0, SEED_LIMIT - 1),
        metavar="N",
        help=f"{meaning} (default: random)",
    )
    last = len(missions())
    parser.add_argument(
        "--mission", type=_number(int, 1, last), metavar="N", help=f"fly a mission, 1 to {last}"
    )
    parser.add_argument(
        "--daily", action="store_true", help="fly today's landing, whose seed is the date"
    )


def _add_window(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scale",
        type=_number(float, _LEAST_SCALE, _MOST_SCALE),
        metavar="N",
        help=f"screen pixels per world pixel, from {_LEAST_SCALE} to {_MOST_SCALE}",
    )
    parser.add_argument("--mute", action="store_true", help="start with the sound off")


def _add_pilot(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pilot", type=_file, metavar="FILE.py", help="let this file's pilot(game) fly"
    )


def _add_record(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--record", type=_file, metavar="FILE", help=f"save {what} as a replay")


def _add_json(parser: ArgumentParser, item: str) -> None:
    parser.add_argument("--json", action="store_true", help=f"print a JSON line for each {item}")


def _number(kind: type[int] | type[float], least: float, most: float) -> Callable[[str], float]:
    """A reader of numbers in this range."""

    def read(text: str) -> float:
        with suppress(ValueError):
            if least <= kind(text) <= most:
                return kind(text)
        raise _refusal(text, f"a {'whole ' if kind is int else ''}number from {least} to {most}")

    return read


def _file(text: str) -> Path:
    if not os.path.basename(text):
        raise _refusal(text, "the name of a file, not of a folder" if text else "a file's name")
    return Path(os.path.expanduser(text))  # the shell leaves the ~ in --record=~/best.json


def _refusal(text: str, expected: str) -> ArgumentTypeError:
    return ArgumentTypeError(f"must be {expected}; got {text!r:.40}")
