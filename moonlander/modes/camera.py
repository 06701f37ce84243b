"""Cameras that follow a craft. No rule depends on them.

They pan and cut but never zoom, because a renderer can slide the scenery for next to nothing,
and has to paint all of it again at each new magnification.
"""

from typing import NamedTuple

from moonlander.modes.mode import View, above_instruments

_CLOSE_UP = 2  # the magnification near the ground
_CUT_IN, _CUT_OUT = 120, 170  # altitudes; the gap keeps it from flicking between the two shots
_GLIDE = 1 / 50  # the share of a glide that a tick makes
_PERCH = 0.62  # how far up the view a followed craft is


def following(whole: View, x: float, y: float, width: float, height: float) -> View:
    """A view of this size on a craft at (x, y), which never looks outside `whole`."""
    return View(
        _clamp(x - width / 2, whole.left, whole.right - width),
        _clamp(y - _PERCH * height, whole.bottom, whole.top - height),
        width,
        height,
    )


class Camera(NamedTuple):
    """It shows `whole` from afar, and cuts to a close-up near the ground.

    A cut leaves the craft where it was on the screen, so that the eye keeps it. The close-up
    then glides until the craft is in the middle, and glides back before it cuts out.
    """

    whole: View
    is_close: bool = False
    centred: float = 0.0  # how far it has glided, from 0 to 1

    def eased(self, altitude: float) -> "Camera":
        """The camera one tick later."""
        if altitude < (_CUT_OUT if self.is_close else _CUT_IN):
            return Camera(self.whole, True, min(self.centred + _GLIDE * self.is_close, 1.0))
        return Camera(self.whole, self.centred > 0, max(self.centred - _GLIDE, 0.0))

    def view(self, x: float, y: float) -> View:
        """What it shows of a craft at (x, y)."""
        whole = self.whole
        if not self.is_close:
            return above_instruments(whole)
        left, bottom, width, height = following(
            whole, x, y, whole.width / _CLOSE_UP, whole.height / _CLOSE_UP
        )
        lag = 1 - self.centred * self.centred * (3 - 2 * self.centred)  # it starts and ends gently
        left += (x - (x - whole.left) / _CLOSE_UP - left) * lag
        bottom += (y - (y - whole.bottom) / _CLOSE_UP - bottom) * lag
        return above_instruments(View(left, bottom, width, height))


def _clamp(value: float, low: float, high: float) -> float:
    return max(min(value, high), low)
