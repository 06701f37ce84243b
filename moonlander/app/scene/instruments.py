"""The strip along the bottom, the corner captions, and the pointer to a lander above the screen."""

from functools import lru_cache

from moonlander.app.attempt import Attempt
from moonlander.app.bindings import Action, key_for
from moonlander.app.cards import block
from moonlander.app.fuel import fuel_warning
from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, SMALL, Item, Sprite, Text
from moonlander.drawing.shapes import Colour, Fill, Shape, outline
from moonlander.modes.mode import STRIP_SHARE, Reading, Status, View
from moonlander.window.picture import top_of

_LABELS_Y, _VALUES_Y = -183, -196
_GAUGE = View(-154, -196, 56, 9)
_SLOTS, _LONGEST_VALUE = (-88, -30, 28, 88, 146), 6  # the x of each reading; characters
_ARROW = ((0, 0), (-5, -7), (5, -7))
_POINTER = Shape((Fill(_ARROW, (palette.CAUTION,)), outline(_ARROW, palette.CAUTION, 0.6)))


def score_line(status: Status) -> str:
    """The level and the score, in a mode that has them."""
    level = "" if status.level is None else f"LEVEL {status.level}"
    score = "" if status.score is None else f"SCORE {status.score:,}"
    return f"{level}  {score}".strip()


def instruments(attempt: Attempt, panel: View) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """The items that seldom change, and those that change with every tick."""
    flight, status = attempt.flight, attempt.flight.status
    readings, facts = flight.world.readings(), _facts(attempt)
    shown_facts = tuple(fact for fact in facts if len(fact.value) <= _LONGEST_VALUE)
    shown_facts = shown_facts[: len(_SLOTS) - len(readings)]
    warning = fuel_warning(status, flight.mode.engine_cost)
    fixtures = _strip(panel, tuple([reading.label for reading in readings]), shown_facts)
    values = [_value(reading, x, palette.INK) for reading, x in zip(readings, _SLOTS, strict=False)]
    if status.tank and status.fuel is not None:
        fixtures += _gauge(warning)
        values.append(_fuel_bar(status.fuel / status.tank, warning))
    if not attempt.has_arrived:  # the ending covers them
        fixtures += _captions(attempt, panel, facts[len(shown_facts) :])
    return fixtures, tuple(values)


def pointer(x: float, y: float, view: View, panel: View) -> tuple[Item, ...]:
    """An arrow under a craft that is above the screen, and how far above it is."""
    beyond = y - top_of(view)
    if beyond <= 0:
        return ()
    across, top = panel.left + (x - view.left) / view.width * panel.width, top_of(panel)
    inside = min(max(across, -180), 180)
    label = Text("pointer", f"{beyond:.0f}", inside, top - 20, SMALL, palette.CAUTION, "centre")
    return Sprite("pointer", _POINTER, across, top - 2), label


def _facts(attempt: Attempt) -> list[Reading]:
    par = "..." if attempt.par is None else str(attempt.par)
    facts = [Reading("PAR", par)] if attempt.is_course else []
    if attempt.flight.mode.varies:
        facts.append(Reading("SEED", str(attempt.flight.seed)))
    return facts


def _captions(attempt: Attempt, panel: View, spilt: list[Reading]) -> tuple[Item, ...]:
    """Advice and the score at the top, and the facts that the strip has no room for above it."""
    top, low = top_of(panel) - 15, panel.bottom + panel.width * STRIP_SHARE + 3
    facts = "  ".join(f"{fact.label} {fact.value}" for fact in spilt)
    return (
        Text("caption", _advice(attempt), -190, top, SMALL, palette.GUIDE),
        Text("caption", score_line(attempt.flight.status), 190, top, align="right"),
        Text("caption", facts, 190, low, SMALL, palette.DIM, "right"),
    )


def _advice(attempt: Attempt) -> str:
    """Who is flying if it is not the player, or the way out of a long fall with no engine."""
    badge, flight = attempt.driver.badge, attempt.flight
    if badge:
        return f"{badge} · {key_for(Action.AUTOPILOT)} takes over" if attempt.is_course else badge
    words = ["ASSISTED"] if flight.assisted else []
    if flight.status.fuel is not None and flight.status.fuel < flight.mode.engine_cost:
        words.append(f"{key_for(Action.RETRY)} retries")
    return " · ".join(words)


@lru_cache(maxsize=4)
def _strip(panel: View, labels: tuple[str, ...], facts: tuple[Reading, ...]) -> tuple[Item, ...]:
    """Readings fill the slots from the left, and facts stand in the last."""
    height = panel.width * STRIP_SHARE
    placed_facts = list(zip(reversed(facts), reversed(_SLOTS), strict=False))
    named = [*zip(labels, _SLOTS, strict=False), *[(fact.label, x) for fact, x in placed_facts]]
    return (
        block("strip", panel.left, panel.bottom, panel.width, height, palette.PANEL),
        block("strip", panel.left, panel.bottom + height - 1, panel.width, 1, palette.FAINT),
        *[Text("label", label, x, _LABELS_Y, SMALL, palette.DIM) for label, x in named],
        *[_value(fact, x, palette.DIM) for fact, x in placed_facts],
    )


@lru_cache(maxsize=4)
def _gauge(warning: str) -> tuple[Item, ...]:
    words = Text("warning", warning, _GAUGE.left, _LABELS_Y, SMALL, _gauge_colour(warning))
    return block("gauge", *_GAUGE, palette.FAINT), words


def _fuel_bar(share: float, warning: str) -> Item:
    left, bottom, width, height = _GAUGE
    return block("fuel", left, bottom, width * share, height, _gauge_colour(warning))


def _gauge_colour(warning: str) -> Colour:
    return {"": palette.INK, "LOW": palette.CAUTION}.get(warning, palette.DANGER)


def _value(reading: Reading, x: float, colour: Colour) -> Item:
    if reading.over_limit:
        return Text(reading.label, reading.value + "!", x, _VALUES_Y, MEDIUM, palette.DANGER)
    return Text(reading.label, reading.value, x, _VALUES_Y, MEDIUM, colour)
