"""`moonlander`, with no command: the game in its window."""

from argparse import Namespace
from contextlib import closing

from moonlander.app import launch
from moonlander.cli.choices import abandon_pilot, chosen_record, chosen_start
from moonlander.errors import BadInputError
from moonlander.flight.pilots import Watchdog


def run(arguments: Namespace) -> int:
    """Check every option, and only then open the window."""
    mode, seed = chosen_start(arguments)
    if arguments.autopilot and arguments.pilot:
        raise BadInputError("choose --autopilot or --pilot, not both")
    if (arguments.autopilot or arguments.pilot) and not mode.has_autopilot:
        option = "--autopilot" if arguments.autopilot else "--pilot"
        raise BadInputError(f"{option} flies only the course game and missions, not {mode.name}")
    record = chosen_record(arguments)
    with closing(Watchdog(abandon_pilot)) as watchdog:
        pilot = watchdog.load(arguments.pilot) if arguments.pilot else None
    launch.play(
        mode,
        seed,
        scale=arguments.scale,
        mute=arguments.mute,
        autopilot=arguments.autopilot,
        pilot=pilot,
        record=record,
    )
    return 0
