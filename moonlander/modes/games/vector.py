"""White lines on black, after Calvin Robinson's article "Coding Lunar Lander"."""

from random import Random

from moonlander.drawing.frame import Role, Sprite, draw
from moonlander.drawing.module import TRACED
from moonlander.drawing.scenery import traced_ground_shape, traced_pad_shape
from moonlander.geometry.relief import whole_between
from moonlander.model.seeds import choose_seed, random_stream
from moonlander.modes.craft import Craft
from moonlander.modes.handling import Handling, Start
from moonlander.modes.mode import PUSHES, Mode, Reading, View
from moonlander.modes.site import Pad, Site
from moonlander.modes.trigonometry import circle

SIZE = 400
START_HEIGHT = 380
FUEL = 400
SEGMENTS = 40
PAD_WIDTH = 14
HANDLING = Handling(
    gravity=1,
    main_push=2,
    side_push=2,
    speed_limit=30,
    lands_at_limit=False,
    main_cost=5,
    side_cost=5,
    pace=0.1,
    reach=0,
    livery=TRACED._replace(size=0.65),
)

_LABELS = ("ALT", "VERT SPD", "HORZ SPD")
_MEAN_HEIGHT = 80
_SWELL = (30, 55)  # the least and greatest height of the sine wave
_ROUGHNESS = 8


class Vector(Craft):
    """Held keys pulse the thrusters, and only the middle of the base can touch."""

    def __init__(self, seed: int, start: Start | None = None) -> None:
        x = whole_between(random_stream(choose_seed(seed), 0), 10, SIZE - 10)
        site = vector_site(random_stream(seed, 1))
        super().__init__(HANDLING, site, start or Start(x, START_HEIGHT, fuel=FUEL))

    def readings(self) -> tuple[Reading, ...]:
        labelled = zip(super().readings(), _LABELS, strict=True)
        return tuple(reading._replace(label=label) for reading, label in labelled)

    def _draw_scenery(self) -> None:
        (pad,) = self._site.pads
        draw(
            Sprite("terrain", traced_ground_shape(self._site.ground), role=Role.BACKDROP),
            Sprite("platform", traced_pad_shape(pad.width), pad.x, pad.y, role=Role.BACKDROP),
        )


def vector_site(chance: Random) -> Site:
    """One rough sine wave whose ends meet, with one segment levelled and widened into a pad."""
    phase, swell = whole_between(chance, 0, SEGMENTS - 1), whole_between(chance, *_SWELL)
    wave = circle(SEGMENTS)[phase:] + circle(SEGMENTS)[:phase]
    heights = [
        round(_MEAN_HEIGHT + swell * sine) + whole_between(chance, -_ROUGHNESS, _ROUGHNESS)
        for _, sine in wave
    ]
    spacing = SIZE / SEGMENTS
    ground = [(index * spacing, height) for index, height in enumerate([*heights, heights[0]])]
    index = whole_between(chance, 2, SEGMENTS - 3)
    pad = Pad((index + 0.5) * spacing, heights[index], PAD_WIDTH)
    ground[index : index + 2] = [(pad.x + side * PAD_WIDTH / 2, heights[index]) for side in (-1, 1)]
    return Site(View(0, 0, SIZE, SIZE), ground, [pad])


MODE = Mode(
    name="vector",
    title="Vector 1979",
    blurb="White lines on black, and a tiny pad",
    goal=f"Land on the pad, falling at under {HANDLING.speed_limit}.",
    tick_rate=5,
    start=Vector,
    controls=PUSHES,
    engine_cost=HANDLING.main_cost,
    speed_limit=HANDLING.speed_limit,
    starry=False,
    engine_tone=220,
)
