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
WIDE = View(-400, -200, 800, 400)
VERY_WIDE = View(-800, -200, 1600, 400)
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
    # Flight school
    Mission(
        "The Engine",
        "The platform is right below you. Come down slowly.",
        seed=926,
        place=(-13, 165),
        fuel=500,
        thrifty_fuel=160,
        prompt=school.ENGINE.prompt,
    ),
    Mission(
        "The Side Thrusters",
        "Each one pushes you away from its own side.",
        seed=907,
        place=(-116, 170),
        fuel=500,
        thrifty_fuel=155,
        prompt=school.STEERING.prompt,
    ),
    Mission(
        "Braking Late",
        "Save fuel: fall freely, then brake in one go.",
        seed=1208,
        place=(-19, 180),
        fuel=270,
        thrifty_fuel=150,
        prompt=school.BRAKING.prompt,
    ),
    Mission(
        "First Solo",
        "All together: cross over, stop, and come down.",
        seed=652,
        place=(120, 180),
        fuel=260,
        thrifty_fuel=185,
        prompt=school.SOLO.prompt,
    ),
    # Named for places where craft have landed on the Moon
    Mission(
        "Mons Mouton",
        "The platform is on a summit. Do not sink below it.",
        seed=905,
        place=(-150, 110),
        fuel=240,
        thrifty_fuel=175,
    ),
    Mission(
        "Mare Imbrium",
        "You arrive from orbit, fast. Shed speed on the way.",
        seed=3,
        world=WIDE,
        place=(-380, 175),
        velocity=(4, 0),
        fuel=335,
        thrifty_fuel=240,
    ),
    Mission(
        "Taurus-Littrow",
        "A deep, narrow valley. Stop above it, then go down.",
        seed=256,
        place=(-160, 150),
        velocity=(1, 0),
        fuel=265,
        thrifty_fuel=195,
    ),
    Mission(
        "Ocean of Storms",
        "The platform is a long way off to the right.",
        seed=5,
        world=VERY_WIDE,
        place=(-740, 150),
        velocity=(1.5, 0),
        fuel=510,
        thrifty_fuel=465,
    ),
    Mission(
        "Hadley Rille",
        "Climb out of the valley. The platform is above you.",
        seed=505,
        place=(125, -130),
        velocity=(0, 2.5),
        fuel=200,
        thrifty_fuel=165,
    ),
    Mission(
        "Mare Crisium",
        "A very long drop. Speed builds up, so brake early.",
        seed=3,
        world=TALL,
        place=(-20, 960),
        fuel=365,
        thrifty_fuel=320,
    ),
    Mission(
        "Sinus Medii",
        "You have just lifted off. Hop over the ridge.",
        seed=863,
        place=(-110, -75),
        velocity=(0, 2.5),
        fuel=225,
        thrifty_fuel=195,
    ),
    Mission(
        "Statio Tianhe",
        "Night. Steer for the beacon, by the light of your flame.",
        seed=1294,
        place=(130, 170),
        fuel=185,
        thrifty_fuel=160,
        night=True,
    ),
    Mission(
        "Shiv Shakti Point",
        "You have overshot the platform. Turn back.",
        seed=5,
        world=WIDE,
        place=(-60, 130),
        velocity=(4, 0),
        fuel=250,
        thrifty_fuel=225,
    ),
    Mission(
        "Tycho Crater",
        "A stuck engine has thrown you upward. Let it coast.",
        seed=91,
        place=(-150, 80),
        velocity=(0.5, 6),
        fuel=205,
        thrifty_fuel=190,
    ),
    Mission(
        "Descartes Highlands",
        "The instruments are dead. Judge your speed by eye.",
        seed=909,
        place=(-130, 170),
        fuel=280,
        thrifty_fuel=190,
        instruments=False,
    ),
    Mission(
        "Le Monnier Crater",
        "You come in low and very fast. Stay up, and slow down.",
        seed=7,
        world=WIDE,
        place=(370, 0),
        velocity=(-6, -1),
        fuel=140,
        thrifty_fuel=125,
    ),
    Mission(
        "Shioli Crater",
        "You are plunging already. Brake now, and steer too.",
        seed=306,
        place=(50, 75),
        velocity=(0, -6),
        fuel=250,
        thrifty_fuel=125,
    ),
    Mission(
        "Fra Mauro",
        "You are heading for the edge. Push back at once.",
        seed=1036,
        place=(82, 170),
        velocity=(3.7, 0),
        fuel=500,
        thrifty_fuel=325,
    ),
    Mission(
        "Tranquility Base",
        "The tank is nearly dry. Make every burn count.",
        seed=1345,
        place=(-20, 10),
        velocity=(1, 0),
        fuel=67,
        thrifty_fuel=60,
    ),
    Mission(
        "Malapert A",
        "Diving fast to the left, at night, with no instruments.",
        seed=8,
        world=WIDE,
        place=(380, 175),
        velocity=(-5.5, -4),
        fuel=250,
        thrifty_fuel=225,
        night=True,
        instruments=False,
    ),
)

MISSIONS = tuple(mission.as_mode(number) for number, mission in enumerate(_MISSIONS, start=1))
