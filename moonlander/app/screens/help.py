"""The help: one page for the keys, and one for what is on the screen."""

from textwrap import wrap

from moonlander.app.bindings import COMMANDS, THRUSTS, Action, printed
from moonlander.app.cards import LINE, centred, framed, star, text
from moonlander.app.illustrations import lander
from moonlander.app.screens.screen import PAGE_BODY, Commands, Context, Screen, heading
from moonlander.app.widgets import Widget, in_row
from moonlander.drawing import palette
from moonlander.drawing.frame import MEDIUM, Item, Sprite
from moonlander.drawing.shapes import Shape, Stroke, faded
from moonlander.geometry.view import View
from moonlander.modes.mode import Mode

_TOPIC_HEIGHT = 64
_GUIDES = Shape(
    (
        *[
            Stroke(((x - 26, 22 - x * x / 22), (x - 23, 22 - (x + 3) ** 2 / 22)), palette.GUIDE)
            for x in range(0, 28, 6)
        ],
        *[Stroke(((1, y - 21), (7, -y - 21)), palette.GUIDE) for y in (-3, 3)],
        *[Stroke(((x, -2), (x + 8, -2)), palette.CAUTION, 1.4) for x in (-22, 6)],
    )
)


class Help(Screen):
    """The keys are those in use, and only those that work in this mode."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shows_keys = True

    def _commands(self) -> Commands:
        return super()._commands() | {Action.HELP: self._stack.pop}

    def _widgets(self) -> list[Widget]:
        other_page = "What is on the screen" if self._shows_keys else "The keys"
        turn = self._enter_button(other_page, self._turn_page)
        return in_row([turn, self._button("Back", Action.BACK)], PAGE_BODY)

    def _items(self) -> list[Item]:
        return self._keys_page() if self._shows_keys else _screen_page(self._running.flight.mode)

    def _turn_page(self) -> None:
        self._shows_keys = not self._shows_keys

    def _keys_page(self) -> list[Item]:
        mode = self._running.flight.mode
        absent = [Action.SCHOOL] + [Action.NEW] * (not mode.varies)
        absent += [Action.AUTOPILOT, Action.RESCUE] * (not mode.has_autopilot)
        items = [heading("The keys"), centred(mode.goal, 148, palette.GOOD)]
        items.append(text("controller", 112, 124, palette.GUIDE))
        y = 116.0
        for group in (THRUSTS, [action for action in COMMANDS if action not in absent]):
            y -= 8
            for keys, buttons, does in map(self._bindings().__getitem__, group):
                items += (
                    text(" ".join(map(printed, keys)), -94, y, palette.CAUTION, "right"),
                    text(does, -82, y),
                    text(" ".join(map(printed, buttons)), 112, y, palette.DIM),
                )
                y -= LINE + 3
        return items


def _topics(mode: Mode) -> dict[str, str]:
    """What there is to explain in a mode."""
    topics = {}
    if mode.has_autopilot:
        topics["Par"] = (
            "The fuel that the autopilot needs from this start. "
            "Your record is your fuel as a multiple of par."
        )
        topics["Stars"] = (
            "A landing earns one each for being soft, centred on the deck, and thrifty with fuel."
        )
    if mode.record == "score":
        topics["Score"] = "A landing scores the fuel that is left, times the number on its pad."
    if mode.varies:
        topics["Seed"] = (
            "The number that makes this terrain. Enter it in the pause menu to fly the same again."
        )
    topics["Ghost"] = "Your best flight on this terrain flies beside you, for you to race."
    topics["Guides"] = "Dashes show where you will coast, and the cross where you will hit."
    if mode.has_autopilot:
        topics["Guides"] += " The bars are your last chance: thrust when you see BRAKE."
    return topics


def _screen_page(mode: Mode) -> list[Item]:
    items = [heading("What is on the screen")]
    for row, (topic, words) in enumerate(_topics(mode).items()):
        box = View(
            PAGE_BODY.left, PAGE_BODY.top - _TOPIC_HEIGHT * (row + 1) + 4, 84, _TOPIC_HEIGHT - 6
        )
        items.append(framed("example", box, palette.PANEL, palette.FAINT))
        items += _example(topic, box.left + box.width / 2, box.bottom + box.height / 2)
        items.append(text(topic, box.right + 10, box.top - 12, palette.CAUTION, size=MEDIUM))
        items += [
            text(line, box.right + 10, box.top - 27 - LINE * number)
            for number, line in enumerate(wrap(words, 47))
        ]
    return items


def _example(topic: str, x: float, y: float) -> list[Item]:
    """What a topic looks like, centred on (x, y)."""
    match topic:
        case "Stars":
            return [star(x + 22 * place, y, place < 1, 1.7) for place in (-1, 0, 1)]
        case "Ghost":
            ghost = lander(x + 17, y - 20, 1.3, faded(palette.GUIDE, 0.5))
            return [
                lander(x - 17, y - 6, 1.3),
                ghost,
                text("BEST", x + 17, y + 6, palette.GUIDE, "centre"),
            ]
        case "Guides":
            word = text("BRAKE", x + 6, y + 6, palette.CAUTION)
            return [Sprite("illustration", _GUIDES, x - 4, y), word]
        case "Score":
            return [text("x10", x, y - 4, palette.CAUTION, "centre", MEDIUM)]
        case _:
            value = "43" if topic == "Par" else "7"
            return [
                text(topic.upper(), x - 12, y + 3, palette.DIM),
                text(value, x - 12, y - 11, palette.DIM, size=MEDIUM),
            ]
