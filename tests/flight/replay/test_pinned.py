"""What a seed and a replay mean is fixed for good, since users keep them. Never update these."""

from pathlib import Path
from zlib import crc32

import pytest

from moonlander import Game, Point
from moonlander.flight.replay.replay import Replay, read_replay

REPLAYS = Path(__file__).parents[1] / "replays"


@pytest.mark.parametrize(
    ("seed", "start", "deck", "terrain"),
    [
        (0, 131, (-36, -89), 3411363658),
        (7, -67, (-51, -46), 511384357),
        (123456, 116, (38, -122), 2639871576),
        (2**63 - 1, -70, (-54, -116), 3814431326),
    ],
)
def test_a_seed_gives_the_same_world_as_ever(seed, start, deck, terrain):
    game = Game(seed=seed)
    ground = game.getGround()
    heights = [round(ground.getGround(Point(x, 0)).getY() * 1000) for x in range(-199, 200)]
    assert game.getLander().getPoint() == Point(start, 180)
    assert ground.getPlatformPosition() == Point(*deck)
    assert crc32(repr(heights).encode()) == terrain


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("par", (-59.8, -46)),
        ("last-seed", (-61.6, -116)),
        ("cautious", (-36.1, -89)),
        ("free-fall", (-67, -46)),
        ("edge", (-200, 302)),
        ("empty-tank", (200, 648.75)),
    ],
)
def test_a_stored_flight_ends_on_the_same_tick_and_spot_as_ever(name, place):
    stored = read_replay(REPLAYS / f"{name}.json")
    flight = stored.fly()
    assert Replay.of(flight) == stored
    assert (flight.status.x, flight.status.y) == pytest.approx(place, abs=0.001)
