"""Moon Lander: the course's classes and draw helpers, usable with no display.

The assignment is driver.py and the packages under it: model, drawing, geometry and window.
Start with driver.py, then model/game.py. Everything else is an extra.
"""

from moonlander.drawing.frame import newFrame
from moonlander.drawing.helpers import (
    drawCircle,
    drawDot,
    drawLander,
    drawLanderFlames,
    drawLine,
    drawNumber,
    drawPolygon,
    drawRect,
    drawText,
)
from moonlander.geometry.point import Point
from moonlander.geometry.velocity import Velocity
from moonlander.model.game import Game
from moonlander.model.ground import Ground
from moonlander.model.lander import Lander
from moonlander.model.thrusters import Thrusters

__all__ = [
    "Game",
    "Ground",
    "Lander",
    "Point",
    "Thrusters",
    "Velocity",
    "drawCircle",
    "drawDot",
    "drawLander",
    "drawLanderFlames",
    "drawLine",
    "drawNumber",
    "drawPolygon",
    "drawRect",
    "drawText",
    "newFrame",
]
