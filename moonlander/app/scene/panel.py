"""All that stays put when the camera moves. Its words step aside for the craft."""

from math import atan2, degrees, hypot

from moonlander.app.scene.drawing import Drawing, bounds_of, deck_of
from moonlander.app.scene.ghost import fuel_lead
from moonlander.app.scene.instruments import STRIP, instruments
from moonlander.app.scene.state import SceneState
from moonlander.drawing import palette
from moonlander.drawing.frame import SMALL, Item, Sprite, Text
from moonlander.drawing.shapes import Fill, Shape, ellipse, faded, outline
from moonlander.drawing.symbols import ARROW, block
from moonlander.geometry.surface import XY
from moonlander.geometry.view import View
from moonlander.modes.mode import Status
from moonlander.window.picture import Dashboard, visible

PAGE = View(-200, -200, 400, 400)

_LEAST_HEIGHT = 320
_MARGIN, _LINE = 10, 13
_STEP_ASIDE = 66  # more than the height of the craft with its flame, or of the inset
_INSET_RADIUS, _INSET_HEIGHT, _INSET_SIZE = 17, 54, 0.85
_RING = ellipse(0, 0, _INSET_RADIUS, _INSET_RADIUS, 32)
_INSET = Shape((Fill(_RING, (faded(palette.PANEL, 0.9),)), outline(_RING, palette.CAUTION, 0.9)))


class Panel:
    """The instruments, captions, message and pointers, in a window of one shape."""

    def __init__(self, home: View, aspect: float) -> None:
        """`home` has the shape of the world's views."""
        height = max(round(PAGE.width * home.height / home.width), _LEAST_HEIGHT)
        self._view, self._aspect = PAGE._replace(height=height), aspect
        self._window = visible(self._view, aspect)
        self._world_width = self._window.width * home.width / visible(home, aspect).width

    @property
    def view(self) -> View:
        """The part that a window of any shape shows."""
        return self._view

    @property
    def aspect(self) -> float:
        """The window's width over its height."""
        return self._aspect

    def box_of(self, box: View, camera: View) -> View:
        """Where a part of the world is on the panel."""
        scale = self._world_width / camera.width
        left, bottom = self._place(box.left, box.bottom, camera)
        return View(left, bottom, box.width * scale, box.height * scale)

    def inset_box(self, x: float, y: float, camera: View) -> View | None:
        """The room that the inset takes, if a craft at (x, y) is above the window."""
        (x, y), window, room = self._place(x, y, camera), self._window, _INSET_RADIUS + 2
        if y <= window.top:
            return None
        x = min(max(x, window.left + room), window.right - room)
        return View(x - room, window.top - _INSET_HEIGHT, 2 * room, _INSET_HEIGHT)

    def lay_out(
        self, state: SceneState, drawing: Drawing, craft: View
    ) -> tuple[Dashboard, tuple[Item, ...]]:
        """The strip, and all that may change with each tick. `craft` is the room to keep clear."""
        flight, panel = state.flight, self._view
        strip, items, facts = instruments(flight, state.par, self._window)
        bounds = bounds_of(flight.status)
        for item in drawing.panel:
            item = _shifted(item, panel.left - bounds.left, panel.bottom - bounds.bottom)
            # A plain word in the strip, such as FUEL, is a label. Anything else may change often.
            if isinstance(item, Text) and item.text.isalpha() and item.y + item.size <= STRIP.top:
                strip += (item,)
            else:
                items.append(item)
        items += [_clear_of(craft, line) for line in self._captions(state, facts, craft)]
        if state.prompt:
            items += self._prompt(state, craft)
        if state.before.outcome != "flying" or not flight.is_over:
            items += [self._message(item, flight.status, craft) for item in drawing.messages]
        return Dashboard(STRIP.bottom, STRIP.top, strip), tuple(items)

    def inset(
        self, body: Sprite, flames: list[Sprite], camera: View, shows_height: bool
    ) -> list[Item]:
        """A craft that is above the window, in a ring under an arrow, and how far above it is."""
        box = self.inset_box(body.x, body.y, camera)
        if box is None:
            return []
        x, y = box.left + box.width / 2, box.top - 7 - _INSET_RADIUS
        # The artwork's origin is between its feet, but here it turns about the ring's middle.
        origin = complex(x, y) - 9j * _INSET_SIZE * 1j ** (body.angle / 90)
        pose = origin.real, origin.imag, body.angle, (_INSET_SIZE, _INSET_SIZE)
        height = f"{body.y - visible(camera, self._aspect).top:.0f}" if shows_height else ""
        return [
            Sprite("pointer", ARROW, x, box.top - 1.5, 0, (6, 6), palette.CAUTION),
            Sprite("inset", _INSET, x, y),
            *[
                Sprite("inset craft", part.shape, *pose)
                for part in (*flames, body)
                if part.x == body.x
            ],
            Text("pointer", height, x, box.bottom + 2, SMALL, palette.CAUTION, "centre"),
        ]

    def deck_pointer(self, deck: XY, camera: View) -> list[Item]:
        """An arrow at the window's border, if the deck is beyond it."""
        (deck_x, deck_y), window = self._place(*deck, camera), self._window
        x = min(max(deck_x, window.left + 5), window.right - 5)
        y = min(max(deck_y, STRIP.top + 4), window.top - 5)
        if hypot(deck_x - x, deck_y - y) < 6:
            return []
        angle = degrees(atan2(deck_y - y, deck_x - x)) - 90
        return [Sprite("deck pointer", ARROW, x, y, angle, (9, 10), palette.GOOD)]

    def _captions(self, state: SceneState, facts: str, craft: View) -> list[Text]:
        """The lines in the corners. `facts` are those that the strip has no room for."""
        panel = self._view
        left, right, y = panel.left + _MARGIN, panel.right - _MARGIN, panel.top - 15
        wanted = [Text("caption", state.caption, left, y, SMALL, palette.GUIDE)] * bool(
            state.caption
        )
        standings = []
        if score := _score_line(state.flight.status):
            standings.append(("caption", score, palette.INK))
        if (
            state.ghost
            and not state.flight.is_over
            and (lead := fuel_lead(state.ghost, state.flight))
        ):
            words, colour = ("ahead", palette.GOOD) if lead > 0 else ("behind", palette.CAUTION)
            standings.append(("lead", f"{abs(lead)} fuel {words}", colour))
        wanted += [
            Text(name, words, right, y, SMALL, ink, "right") for name, words, ink in standings
        ]
        lines: list[Text] = []
        for line in wanted:
            if _overlap(_box_of(line), craft):  # so it takes the other corner
                line = line._replace(x=-line.x, align="right" if line.align == "left" else "left")
            while any(_overlap(_box_of(line), _box_of(other)) for other in lines):
                line = line._replace(y=line.y - _LINE)
            lines.append(line)
        if facts:
            lines.append(Text("caption", facts, right, STRIP.top + 4, SMALL, palette.DIM, "right"))
        return lines

    def _prompt(self, state: SceneState, craft: View) -> list[Item]:
        """Flight school's advice: above the strip, or at the top if it would hide anything."""
        line = Text("prompt", state.prompt, 0, STRIP.top + 12, SMALL, palette.CAUTION, "centre")
        deck = deck_of(state.flight)
        hides_deck = deck and self._place(*deck, state.flight.status.view)[1] < line.y + 22
        if hides_deck or _overlap(_box_of(line), craft):
            line = _clear_of(craft, line._replace(y=self._view.top - 42))
        left, bottom, width, height = _box_of(line)
        backing = faded(palette.PANEL, 0.85)
        return [
            block("prompt backing", left - 7, bottom - 3, width + 14, height + 5, backing),
            line,
        ]

    def _message(self, item: Item, status: Status, craft: View) -> Item:
        bounds = bounds_of(status)
        item = _shifted(item, -bounds.left - bounds.width / 2, self._view.top - bounds.top)
        if isinstance(item, Sprite):
            return item
        colour = palette.DANGER if status.outcome == "crashed" else palette.GOOD
        return _clear_of(craft, item._replace(colour=colour))

    def _place(self, x: float, y: float, camera: View) -> XY:
        """Where a point of the world is on the panel. The two share their middle."""
        left, bottom, width, height = camera
        scale, middle = self._world_width / width, self._view.bottom + self._view.height / 2
        return (x - left - width / 2) * scale, (y - bottom - height / 2) * scale + middle


def _clear_of(craft: View, text: Text) -> Text:
    """A line of text, moved toward the middle of the panel if it would touch the craft."""
    if not _overlap(_box_of(text), craft):
        return text
    step = max(_STEP_ASIDE, craft.height + 2 * text.size)
    return text._replace(y=text.y + (step if text.y < STRIP.top + 50 else -step))


def _score_line(status: Status) -> str:
    level = "" if status.level is None else f"LEVEL {status.level}"
    score = "" if status.score is None else f"SCORE {status.score:,}"
    return f"{level}  {score}".strip()


def _shifted(item: Item, dx: float, dy: float) -> Item:
    return item._replace(x=item.x + dx, y=item.y + dy) if dx or dy else item


def _box_of(text: Text) -> View:
    width = 0.6 * text.size * len(text.text)
    left = text.x - {"left": 0, "centre": width / 2, "right": width}[text.align]
    return View(left, text.y - text.size / 4, width, text.size * 1.1)


def _overlap(a: View, b: View) -> bool:
    return a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top
