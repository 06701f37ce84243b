"""The command line's two ways into the window."""

import sys
from contextlib import closing
from pathlib import Path

from moonlander.app.app import App
from moonlander.app.session import Options, Session
from moonlander.app.soundtrack import Output, Soundtrack
from moonlander.flight.pilots import Pilot
from moonlander.flight.replay.replay import Replay
from moonlander.modes.mode import Mode
from moonlander.window.startup import open_window

# The window lets go of the interpreter at every OpenGL call. By default it would wait 5 ms each
# time to get it back from the sound's or the logbook's thread.
_TURN_SECONDS = 0.00005


def play(
    mode: Mode,
    seed: int | None,
    *,
    scale: float | None,
    mute: bool,
    autopilot: bool,
    pilot: Pilot | None,
    record: Path | None,
) -> None:
    """Play until the window is closed."""
    session = Session(Options(mute, autopilot, pilot, record), Soundtrack(_open_speaker))
    _run(App(session, mode, mode.fresh_seed() if seed is None else seed), scale)


def watch(replay: Replay, *, scale: float | None, mute: bool) -> None:
    """Show a replay, and then let the player go on as in `play`."""
    session = Session(Options(mute), Soundtrack(_open_speaker))
    _run(App(session, replay.mode, replay.seed, replay), scale)


def _run(app: App, scale: float | None) -> None:
    window = open_window(app, app.attempt.flight.status.view, scale)
    sys.setswitchinterval(_TURN_SECONDS)
    with closing(app):
        window.run()


def _open_speaker() -> Output:
    from moonlander.window.sound.speaker import Speaker

    return Speaker()
