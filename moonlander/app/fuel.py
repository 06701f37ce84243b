"""When fuel counts as low, for the gauge and for the beep."""

from moonlander.modes.mode import Status

LOW_SHARE = 0.2  # of a full tank


def fuel_warning(status: Status, engine_cost: int) -> str:
    """What the gauge has to say, if anything."""
    if status.fuel is None or status.tank is None or status.fuel > LOW_SHARE * status.tank:
        return ""
    return "EMPTY" if status.fuel == 0 else "NO ENGINE" if status.fuel < engine_cost else "LOW"
