"""A camera that follows a craft and closes in near the ground. No rule depends on it."""

from typing import NamedTuple

from moonlander.modes.mode import View, above_instruments

_CLOSEST = 2.0  # the magnification at the ground
_NEAR, _FAR = 50, 190  # the altitudes between which it zooms
_EASE = 0.03  # the share of the way to the zoom it wants that it goes in a tick
_PERCH_FAR, _PERCH_NEAR = 0.95, 0.42  # how far up the view the craft may be


class Camera(NamedTuple):
    """It shows `whole` from afar, and never looks below it or past its sides."""

    whole: View
    closeness: float = 0.0  # from 0, far out, to 1

    def eased(self, altitude: float) -> "Camera":
        """The camera one tick later."""
        wanted = _clamp((_FAR - altitude) / (_FAR - _NEAR), 0.0, 1.0)
        return Camera(self.whole, self.closeness + (wanted - self.closeness) * _EASE)

    def view(self, x: float, y: float) -> View:
        """What it shows of a craft at (x, y)."""
        whole, zoom = self.whole, 1 + (_CLOSEST - 1) * self.closeness
        width, height = whole.width / zoom, whole.height / zoom
        perch = _PERCH_NEAR + (_PERCH_FAR - _PERCH_NEAR) * (1 - self.closeness) ** 2
        left = _clamp(x - width / 2, whole.left, whole.left + whole.width - width)
        return above_instruments(View(left, max(y - perch * height, whole.bottom), width, height))


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
