"""`moonlander`, with no command: the game in its window."""

from argparse import Namespace

from moonlander.cli.arguments import TEXT_GAMES
from moonlander.cli.files import chosen_pilot, chosen_record
from moonlander.errors import BadInputError
from moonlander.flight.flight import Flight
from moonlander.modes.mode import Mode
from moonlander.modes.registry import find_mode, mode_names


def run(arguments: Namespace) -> int:
    """Check every option, and only then open the window."""
    mode = _chosen_mode(arguments.mode)
    _require_pilot_allowed(arguments, mode)
    record = chosen_record(arguments)
    pilot = chosen_pilot(arguments)

    from moonlander.app.launch import play

    play(
        mode,
        arguments.seed,
        scale=arguments.scale,
        mute=arguments.mute,
        autopilot=arguments.autopilot,
        pilot=pilot,
        record=record,
    )
    return 0


def _chosen_mode(name: str) -> Mode:
    if name.lower() in TEXT_GAMES and name not in mode_names():
        raise BadInputError(f"{name} is played in the terminal: moonlander text {name.lower()}")
    return find_mode(name)


def _require_pilot_allowed(arguments: Namespace, mode: Mode) -> None:
    if arguments.autopilot and arguments.pilot:
        raise BadInputError("choose --autopilot or --pilot, not both")
    if (arguments.autopilot or arguments.pilot) and Flight(mode, seed=0).game() is None:
        option = "--autopilot" if arguments.autopilot else "--pilot"
        raise BadInputError(f"{option} flies only the course game, not {mode.name}")
