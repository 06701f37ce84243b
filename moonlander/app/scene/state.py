"""What a scene is told about each moment of a flight."""

from typing import NamedTuple

from moonlander.flight.flight import Flight
from moonlander.model.thrusters import NO_THRUST, Thrusters
from moonlander.modes.mode import Status


class Ghost(NamedTuple):
    """A flight to race, its status a tick ago, and what to call it."""

    flight: Flight
    before: Status
    label: str


class SceneState(NamedTuple):
    """One moment. From one to the next, the flight may be another object at any tick."""

    flight: Flight
    before: Status  # a tick ago; the ending starts once this one is no longer flying
    progress: float = 1.0  # from 0 at `before` to 1 at the flight's own status
    keys: Thrusters = NO_THRUST  # those about to fire
    ghost: Ghost | None = None
    par: int | None = None
    caption: str = ""
    prompt: str = ""
    shows_guides: bool = False
    reduced_motion: bool = False
