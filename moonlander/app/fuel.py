"""When fuel counts as low, for the gauge and for the beep."""

from moonlander.modes.mode import Status

LOW_SHARE = 0.2  # of a full tank


def is_fuel_low(status: Status, engine_cost: int) -> bool:
    """Whether little is left, but enough to light the engine."""
    fuel, tank = status.fuel, status.tank
    return fuel is not None and tank is not None and max(engine_cost, 1) <= fuel <= LOW_SHARE * tank


def fuel_warning(status: Status, engine_cost: int) -> str:
    """What the gauge has to say, if anything."""
    if is_fuel_low(status, engine_cost):
        return "LOW"
    if status.fuel == 0:
        return "EMPTY"
    return "NO ENGINE" if is_engine_dry(status, engine_cost) else ""


def is_engine_dry(status: Status, engine_cost: int) -> bool:
    """Whether too little is left to light the engine."""
    return status.fuel is not None and status.fuel < engine_cost
