"""The command line's two ways into the window."""

from pathlib import Path

from moonlander.app.app import App
from moonlander.app.running_flight import Options, RunningFlight
from moonlander.app.session import Session
from moonlander.app.soundtrack import Soundtrack
from moonlander.flight.pilots import Pilot
from moonlander.flight.replay.replay import Replay
from moonlander.modes.mode import Mode
from moonlander.window.startup import run_window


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
    if seed is None:
        seed = mode.fresh_seed()
    _run(mode, seed, Options(autopilot, pilot, record), None, scale, mute)


def watch(replay: Replay, *, scale: float | None, mute: bool) -> None:
    """Show a replay, which the player may take over or race."""
    _run(replay.mode, replay.seed, Options(), replay, scale, mute)


def _run(
    mode: Mode, seed: int, options: Options, replay: Replay | None, scale: float | None, mute: bool
) -> None:
    session = Session(Soundtrack(), mute=mute)
    running = RunningFlight(session, options, mode, seed)
    run_window(App(session, running, replay), running.flight.status.view, scale=scale)
