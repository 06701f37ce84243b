"""The names of keys, which are the same on every system and layout, and which keys are down."""

from collections.abc import Callable, Hashable
from string import ascii_uppercase, digits

from moonlander.window.events import Event, KeyDown, KeyUp

_OTHER_KEYS = """
    LEFT RIGHT UP DOWN SPACE ENTER ESCAPE TAB BACKSPACE INSERT DELETE HOME END PAGEUP PAGEDOWN
    LSHIFT RSHIFT LCTRL RCTRL LALT RALT LWINDOWS RWINDOWS LCOMMAND RCOMMAND LOPTION ROPTION
    CAPSLOCK NUMLOCK SCROLLLOCK PAUSE PRINT MENU
    MINUS EQUAL PLUS COMMA PERIOD SLASH BACKSLASH SEMICOLON APOSTROPHE GRAVE QUESTION LESS GREATER
    BRACKETLEFT BRACKETRIGHT NUM_ADD NUM_SUBTRACT NUM_MULTIPLY NUM_DIVIDE NUM_DECIMAL
"""
KEY_NAMES = frozenset(
    [*ascii_uppercase, *digits, *_OTHER_KEYS.split()]
    + [f"F{number}" for number in range(1, 21)]
    + [f"NUM_{digit}" for digit in digits]
)

# With Num Lock on, these also type a digit.
_KEYPAD_ARROWS = {"NUM_4": "LEFT", "NUM_6": "RIGHT", "NUM_8": "UP", "NUM_2": "DOWN"}
_RENAMED = {
    "QUOTELEFT": "GRAVE",
    "NUM_PAGE_UP": "PAGEUP",
    "NUM_PAGE_DOWN": "PAGEDOWN",
    "NUM_BEGIN": "NUM_5",
}

# The main block of a US keyboard, in the order of a PC's scan codes, which start at 1.
_PC_KEYS = """
    ESCAPE 1 2 3 4 5 6 7 8 9 0 MINUS EQUAL BACKSPACE
    TAB Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT ENTER
    LCTRL A S D F G H J K L SEMICOLON APOSTROPHE GRAVE
    LSHIFT BACKSLASH Z X C V B N M COMMA PERIOD SLASH RSHIFT NUM_MULTIPLY LALT SPACE
"""
PC_POSITIONS = dict(enumerate(_PC_KEYS.split(), start=1))


def name_key(symbol: str, position: str) -> KeyDown:
    """The event for a key, from pyglet's name for it and its place on a US keyboard.

    >>> name_key("Q", "A"), name_key("user_key(26)", "A")  # on AZERTY, and in Russian
    (KeyDown(name='Q', position='A'), KeyDown(name='A', position='A'))
    """
    if symbol in _KEYPAD_ARROWS:
        return KeyDown(_KEYPAD_ARROWS[symbol], symbol)
    for name in (_RENAMED.get(symbol, symbol), symbol.removeprefix("NUM").removeprefix("_")):
        if name in KEY_NAMES:
            return KeyDown(name, position)
    return KeyDown(position, position)


class HeldKeys:
    """Sends one KeyDown and one KeyUp for each name, however many keys share it.

    A key is known by its `source`, such as a scan code, because Shift or a change of layout can
    give it another name between its press and its release.
    """

    def __init__(self, send: Callable[[Event], None]) -> None:
        self._send = send
        self._names: dict[Hashable, str] = {}

    def __bool__(self) -> bool:
        return bool(self._names)

    def press(self, source: Hashable, event: KeyDown) -> None:
        """Note that a key is down. A repeat, or a key with no name, is ignored."""
        if event.name and source not in self._names:
            is_new = event.name not in self._names.values()
            self._names[source] = event.name
            if is_new:
                self._send(event)

    def release(self, source: Hashable) -> None:
        """Note that a key is up."""
        name = self._names.pop(source, None)
        if name and name not in self._names.values():
            self._send(KeyUp(name))

    def release_all(self) -> None:
        """Let go of every key, for when their releases will not arrive."""
        for source in list(self._names):
            self.release(source)
