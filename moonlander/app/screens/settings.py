"""The settings page."""

from functools import partial

from moonlander.app.bindings import RESERVED_KEYS, Action, is_button, printed, sideways_actions
from moonlander.app.cards import centred, text
from moonlander.app.illustrations import lander_with_keys
from moonlander.app.screens.screen import PAGE_BODY, Context, Screen, heading
from moonlander.app.settings import PRACTICE_SPEEDS, VOLUMES
from moonlander.app.widgets import ROW_HEIGHT, Button, Choice, Slider, Widget, cell, in_grid
from moonlander.drawing import palette
from moonlander.drawing.frame import Item
from moonlander.window.events import Event, KeyDown, Mouse

_KEY_SETTINGS = {"engine_key": "Engine", "go_left_key": "Go left", "go_right_key": "Go right"}
_USUAL_KEYS = dict.fromkeys(_KEY_SETTINGS, "")
_FIRST_KEY_ROW = 3


class SettingsPage(Screen):
    """Each change counts at once, and is remembered."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._awaited = ""  # the setting that the next key press fills

    def handle(self, event: Event) -> None:
        if self._awaited and isinstance(event, Mouse):
            if event.did != "press":
                return
            self._awaited = ""
        super().handle(event)

    def _on_key(self, key: KeyDown) -> None:
        if not self._awaited:
            super()._on_key(key)
        elif key.name == "ESCAPE" or is_button(key.name):
            self._awaited = ""
        elif key.name in RESERVED_KEYS:
            self._session.notice.show(f"{printed(key.name)} has another job. Choose another key.")
        else:
            taken = [name for name in _KEY_SETTINGS if self._value(name) == key.name]
            self._session.change(**dict.fromkeys(taken, "") | {self._awaited: key.name})
            self._session.notice.dismiss()
            self._awaited = ""

    def _widgets(self) -> list[Widget]:
        settings, change = self._session.settings, self._session.change
        arrows = "point the way you go" if settings.direct_arrows else "as each game has them"
        speed = f"{settings.practice_speed}%" + (", assisted" * (settings.practice_speed < 100))
        widgets: list[Widget] = [
            self._volume("Effects", "effects_volume"),
            self._volume("Music", "music_volume"),
            Choice(
                "Arrows",
                arrows,
                lambda step: change(direct_arrows=not settings.direct_arrows, **_USUAL_KEYS),
            ),
            *self._key_buttons(),
            Button("Restore the usual keys", lambda: change(direct_arrows=False, **_USUAL_KEYS)),
            Choice("Practice speed", speed, self._step_speed),
            self._switch("Guides", "guides"),
            self._switch("Reduced motion", "reduced_motion"),
            self._switch("Full screen", "full_screen"),
            self._button("Back", Action.BACK),
        ]
        return in_grid(widgets, PAGE_BODY, columns=1)

    def _items(self) -> list[Item]:
        mode = self._running.flight.mode
        return [
            heading("Settings"),
            centred(f"Your keys in {mode.display_name}", -102, palette.DIM),
            *lander_with_keys(mode.controls, self._bindings(), -180),
        ]

    def _value(self, name: str) -> object:
        return getattr(self._session.settings, name)

    def _volume(self, label: str, name: str) -> Slider:
        def set_to(percent: float) -> None:
            nearest = min(VOLUMES, key=lambda volume: abs(volume - percent))
            if nearest != now or settings.muted:
                self._session.change(muted=False, **{name: nearest})
                self._session.soundtrack.play("landing")

        settings = self._session.settings
        now: int = getattr(settings, name)
        return Slider(
            f"{label} volume {now}%" + " (muted)" * settings.muted,
            now / 100,
            on_step=lambda step: set_to(now + step * VOLUMES.step),
            on_drag=lambda share: set_to(100 * share),
        )

    def _switch(self, label: str, name: str) -> Choice:
        is_on = self._value(name)
        flip = partial(self._session.change, **{name: not is_on})
        return Choice(label, "on" if is_on else "off", lambda step: flip())

    def _key_buttons(self) -> list[Button]:
        actions = Action.BOTTOM, *sideways_actions(self._running.flight.mode.controls)
        buttons = []
        for row, (name, action) in enumerate(zip(_KEY_SETTINGS, actions, strict=True)):
            keys = " or ".join(map(printed, self._bindings()[action].keys)) or "no key"
            shown = "Press a key, or Esc to keep it" if name == self._awaited else keys
            label, box = _KEY_SETTINGS[name], cell(PAGE_BODY, _FIRST_KEY_ROW + row, 1, ROW_HEIGHT)
            art = (
                text(label, box.left + 6, box.bottom + 5),
                text(shown, box.right - 6, box.bottom + 5, palette.CAUTION, "right"),
            )
            buttons.append(Button(label, partial(self._await_key, name), art=art))
        return buttons

    def _await_key(self, name: str) -> None:
        self._awaited = name

    def _step_speed(self, step: int) -> None:
        index = PRACTICE_SPEEDS.index(self._session.settings.practice_speed) + step
        self._session.change(practice_speed=PRACTICE_SPEEDS[index % len(PRACTICE_SPEEDS)])
