"""The strip along the bottom of the panel: the fuel, the readings, par and the seed."""

from functools import lru_cache

from moonlander.app.fuel import fuel_warning
from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, SMALL, Item, Text
from moonlander.drawing.shapes import Colour
from moonlander.drawing.symbols import block
from moonlander.flight.flight import Flight
from moonlander.geometry.view import View
from moonlander.modes.mode import Reading

STRIP = View(-200, -200, 400, 28)

_LABELS_Y, _VALUES_Y = -183, -196
_GAUGE = View(-154, -195, 56, 7)
_SLOTS, _LONGEST_VALUE = (-88, -30, 28, 88, 146), 6  # the x of each reading; characters


def instruments(
    flight: Flight, par: int | None, window: View
) -> tuple[tuple[Item, ...], list[Item], str]:
    """The items that seldom change, those that change each tick, and the facts that do not fit."""
    mode, status, readings = flight.mode, flight.status, flight.world.readings()
    labels = tuple([reading.label for reading in readings])
    warning = (
        None if not status.tank or status.fuel is None else fuel_warning(status, mode.engine_cost)
    )
    seed = flight.seed if mode.varies else None
    fixtures, spilt = _strip(window, labels, mode.instruments, warning, par, seed)
    values: list[Item] = []
    if mode.instruments:
        values += [
            _value(reading, x, palette.INK) for reading, x in zip(readings, _SLOTS, strict=False)
        ]
    if warning is not None and status.tank and status.fuel:
        left, bottom, width, height = _GAUGE
        width *= min(status.fuel / status.tank, 1)
        values.append(block("fuel", left, bottom, width, height, _gauge_colour(warning)))
    return fixtures, values, spilt


@lru_cache(maxsize=8)
def _strip(
    window: View,
    labels: tuple[str, ...],
    is_working: bool,
    warning: str | None,
    par: int | None,
    seed: int | None,
) -> tuple[tuple[Item, ...], str]:
    """Readings fill the slots from the left, and facts stand in the last."""
    facts = [Reading(name, str(n)) for name, n in (("PAR", par), ("SEED", seed)) if n is not None]
    shown = [fact for fact in facts if len(fact.value) <= _LONGEST_VALUE]
    shown = shown[: max(len(_SLOTS) - len(labels), 0)]
    items: list[Item] = [
        block(
            "strip", window.left, STRIP.bottom - 1, window.width, STRIP.height + 2, palette.PANEL
        ),
        block("strip", window.left, STRIP.top - 1, window.width, 2, palette.FAINT),
    ]
    if warning is not None:
        items.append(block("gauge", *_GAUGE, palette.FAINT))
    if warning:
        items.append(
            Text("warning", warning, _GAUGE.left, _LABELS_Y, SMALL, _gauge_colour(warning))
        )
    placed = list(zip(reversed(shown), reversed(_SLOTS), strict=False))
    named = [*zip(labels, _SLOTS, strict=False), *[(fact.label, x) for fact, x in placed]]
    items += [Text("label", label, x, _LABELS_Y, SMALL, palette.DIM) for label, x in named]
    items += [_value(fact, x, palette.DIM) for fact, x in placed]
    if not is_working:
        dead = Reading("dead instrument", "----")
        items += [_value(dead, x, palette.FAINT) for x in _SLOTS[: len(labels)]]
    return tuple(items), "  ".join(
        f"{fact.label} {fact.value}" for fact in facts if fact not in shown
    )


def _gauge_colour(warning: str) -> Colour:
    return {"": palette.INK, "LOW": palette.CAUTION}.get(warning, palette.DANGER)


def _value(reading: Reading, x: float, colour: Colour) -> Item:
    if reading.over_limit:
        return Text(reading.label, reading.value + "!", x, _VALUES_Y, MEDIUM, palette.DANGER)
    return Text(reading.label, reading.value, x, _VALUES_Y, MEDIUM, colour)
