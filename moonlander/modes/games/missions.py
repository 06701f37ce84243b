"""The twenty missions: fixed starts for the course's own Game."""

from collections.abc import Callable
from typing import NamedTuple

from moonlander.geometry.point import Point
from moonlander.geometry.velocity import Velocity
from moonlander.model.game import Game
from moonlander.model.lander import Lander
from moonlander.modes.games import course, school
from moonlander.modes.mode import Mode, View, World

VIEW_SIZE = 400

SQUARE = View(-200, -200, 400, 400)
WIDE = View(-600, -200, 1200, 400)
TALL = View(-200, -200, 400, 1200)


class Mission(NamedTuple):
    """One start. Replays depend on its seed, world, place, velocity and fuel: never change them."""

    name: str  # up to 22 characters
    briefing: str  # up to 56
    seed: int
    place: tuple[float, float]
    fuel: int
    thrifty_fuel: int  # the most that earns the thrifty star
    velocity: tuple[float, float] = (0, 0)
    world: View = SQUARE
    night: bool = False
    instruments: bool = True
    prompt: Callable[[World], str] | None = None

    def start(self) -> World:
        """A new world, at the mission's first frame."""
        box = self.world
        corners = Point(box.left, box.top), Point(box.right, box.bottom)
        lander = Lander(Point(*self.place), Velocity(*self.velocity), self.fuel)
        return course.Course(Game(*corners, seed=self.seed, lander=lander), VIEW_SIZE)

    def as_mode(self, number: int) -> Mode:
        """The course mode, held to this start whatever the seed."""
        return course.MODE._replace(
            name=f"mission-{number}",
            title=self.name,
            blurb=f"Mission {number}",
            goal=self.briefing,
            start=lambda seed: self.start(),
            varies=False,
            fixed_seed=self.seed,
            mission=number,
            thrifty_fuel=self.thrifty_fuel,
            night=self.night,
            instruments=self.instruments,
            prompt=self.prompt,
        )


_MISSIONS = (
    Mission(
        "The Engine",
        "The platform is right below. Come down slowly.",
        7,
        (-51, 100),
        500,
        150,
        prompt=school.teach_engine,
    ),
    Mission(
        "The Side Thrusters",
        "Each side thruster pushes you the other way.",
        7,
        (0, 170),
        500,
        150,
        prompt=school.teach_steering,
    ),
    Mission(
        "Braking Late",
        "Falling is free. Wait, and then brake.",
        7,
        (-51, 180),
        300,
        150,
        prompt=school.teach_braking,
    ),
    Mission(
        "First Solo",
        "Cross over, stop, and come down.",
        7,
        (80, 180),
        500,
        150,
        prompt=school.teach_all,
    ),
    Mission("Tranquility Base", "Arrive from orbit.", 1, (-180, 170), 500, 180, (4, 0)),
    Mission("Ocean of Storms", "A long traverse.", 2, (-560, 170), 900, 400, world=WIDE),
    Mission("Fra Mauro", "A long drop.", 3, (0, 960), 600, 300, world=TALL),
    Mission("Statio Tianhe", "A landing by night.", 4, (0, 170), 500, 180, night=True),
    Mission("Descartes", "The instruments are dead.", 5, (0, 170), 500, 180, instruments=False),
    *[Mission(f"Site {n}", "Land on the platform.", n, (0, 170), 500, 180) for n in range(10, 21)],
)

MISSIONS = tuple(mission.as_mode(number) for number, mission in enumerate(_MISSIONS, start=1))
