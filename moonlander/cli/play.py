"""Playing: `moonlander` opens the window, and `moonlander text` plays in the terminal."""

from argparse import Namespace
from contextlib import closing

from moonlander.app import launch
from moonlander.cli.choices import abandon_pilot, chosen_record, chosen_start
from moonlander.errors import BadInputError
from moonlander.flight.pilots import Watchdog
from moonlander.terminal.games import GAMES, OPTIONS
from moonlander.terminal.play import play
from moonlander.terminal.typed import Keyboard, Plan, read_burns, read_option


def in_window(arguments: Namespace) -> int:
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
        daily=arguments.daily,
        scale=arguments.scale,
        mute=arguments.mute,
        autopilot=arguments.autopilot,
        pilot=pilot,
        record=record,
    )
    return 0


def in_terminal(arguments: Namespace) -> int:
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
