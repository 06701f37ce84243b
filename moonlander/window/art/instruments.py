"""The strip along the bottom, the corner captions, and the pointer to a lander above the screen."""

from functools import lru_cache

from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, SMALL, Figure, Item, Text
from moonlander.drawing.shapes import Colour, Fill, Shape, outline
from moonlander.modes.mode import STRIP_SHARE, Reading, Status, View
from moonlander.window.art.cards import LINE, block
from moonlander.window.attempt import Attempt
from moonlander.window.picture import top_of

LOW_SHARE = 0.2  # of a full tank

_LABELS_Y, _VALUES_Y = -183, -196
_GAUGE = View(-154, -196, 56, 9)
_SLOTS, _SLOT_WIDTH, _LONGEST_VALUE = 5, 58, 6
_ARROW = ((0, 0), (-5, -7), (5, -7))
_POINTER = Shape((Fill(_ARROW, (palette.CAUTION,)), outline(_ARROW, palette.CAUTION, 0.6)))


def fuel_warning(status: Status, engine_cost: int) -> str:
    """What the gauge has to say, if anything."""
    if status.fuel is None or status.tank is None or status.fuel > LOW_SHARE * status.tank:
        return ""
    return "EMPTY" if status.fuel == 0 else "NO ENGINE" if status.fuel < engine_cost else "LOW"


def instruments(attempt: Attempt, panel: View) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """The items that seldom change, and those that change with every tick."""
    flight = attempt.flight
    readings, status = flight.world.readings(), flight.status
    warning = fuel_warning(status, flight.mode.engine_cost)
    labels = tuple(reading.label for reading in readings)
    par = ("..." if attempt.par is None else str(attempt.par)) if attempt.is_course else ""
    badge = attempt.driver.badge or ("ASSISTED" if flight.assisted else "")
    run = "" if status.level is None else f"LEVEL {status.level}  SCORE {status.score:,}"
    has_tank = status.tank is not None
    values = [_value(reading, slot) for slot, reading in enumerate(readings)]
    if status.fuel and status.tank:
        values.append(_fuel_bar(status.fuel / status.tank, warning))
    return _fixtures(panel, labels, has_tank, warning, flight.seed, par, badge, run), tuple(values)


def pointer(x: float, y: float, view: View, panel: View) -> tuple[Item, ...]:
    """An arrow under a craft that is above the screen, and how far above it is."""
    beyond = y - top_of(view)
    if beyond <= 0:
        return ()
    across, top = panel.left + (x - view.left) / view.width * panel.width, top_of(panel)
    return (
        Figure("pointer", _POINTER, across, top - 2),
        Text(
            "pointer",
            f"{beyond:.0f}",
            min(max(across, -180), 180),
            top - 20,
            SMALL,
            palette.CAUTION,
            "centre",
        ),
    )


@lru_cache(maxsize=4)
def _fixtures(
    panel: View,
    labels: tuple[str, ...],
    has_tank: bool,
    warning: str,
    seed: int,
    par: str,
    badge: str,
    run: str,
) -> tuple[Item, ...]:
    facts = [Reading("PAR", par)] if par else []
    captions = [(badge, palette.GUIDE)] if badge else []
    if len(labels) + len(facts) < _SLOTS and len(str(seed)) <= _LONGEST_VALUE:
        facts.append(Reading("SEED", str(seed)))
    else:
        captions.append((f"SEED {seed}", palette.DIM))
    top = top_of(panel)
    return (
        *_strip(panel),
        *(_gauge(warning) if has_tank else ()),
        *[_label(label, slot) for slot, label in enumerate(labels)],
        *[
            item
            for slot, fact in enumerate(facts, _SLOTS - len(facts))
            for item in (_label(fact.label, slot), _value(fact, slot, palette.DIM))
        ],
        *[
            Text("caption", text, -190, top - LINE * row - 2, SMALL, colour)
            for row, (text, colour) in enumerate(captions, 1)
        ],
        Text("caption", run, 190, top - LINE - 2, SMALL, palette.INK, "right"),
    )


def _strip(panel: View) -> tuple[Item, ...]:
    height = panel.width * STRIP_SHARE
    return (
        block("strip", panel.left, panel.bottom, panel.width, height, palette.PANEL),
        block("strip", panel.left, panel.bottom + height - 1, panel.width, 1, palette.FAINT),
    )


def _gauge(warning: str) -> tuple[Item, ...]:
    return (
        block("gauge", *_GAUGE, palette.FAINT),
        Text("warning", warning, _GAUGE.left, _LABELS_Y, SMALL, _warning_colour(warning)),
    )


def _fuel_bar(share: float, warning: str) -> Item:
    colour = _warning_colour(warning) if warning else palette.INK
    return block("fuel", _GAUGE.left, _GAUGE.bottom, _GAUGE.width * share, _GAUGE.height, colour)


def _warning_colour(warning: str) -> Colour:
    return palette.CAUTION if warning == "LOW" else palette.DANGER


def _label(label: str, slot: int) -> Item:
    return Text("label", label, _slot_x(slot), _LABELS_Y, SMALL, palette.DIM)


def _value(reading: Reading, slot: int, colour: Colour = palette.INK) -> Item:
    text, colour = (
        (reading.value + "!", palette.DANGER) if reading.over_limit else (reading.value, colour)
    )
    return Text(reading.label, text, _slot_x(slot), _VALUES_Y, MEDIUM, colour)


def _slot_x(slot: int) -> float:
    return -86 + slot * _SLOT_WIDTH
