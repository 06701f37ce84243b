"""Crashes and landings, moment by moment."""

import pytest

from moonlander.drawing import palette
from moonlander.drawing.frame import Sprite
from moonlander.drawing.shapes import Fill
from moonlander.flight.flight import Flight
from tests.app.scene.showing import COAST, DOWN, LEFT, RIGHT, SEED, Showing, extent, winning

GENTLE_CRASH = [COAST] * 34 + [DOWN, COAST, COAST] * 40  # it falls at a little over the limit


def names_over(showing, seconds):
    """The name of everything that moves in the next few seconds."""
    frames = range(round(seconds * 60))
    return {item.name for _ in frames for item in showing.frame().picture().actors}


def test_a_crash_flashes_burns_and_leaves_a_wreck_and_parts(mode):
    showing = Showing(mode).end()
    message = showing.item("message")
    assert (message.text, message.colour) == ("You have crashed.", palette.DANGER)
    assert names_over(showing, 0.3) >= {"flash", "fireball", "spark", "debris", "wreck"}
    left = {item.name for item in showing.settle().picture().actors}
    assert left - {"soot", "embers"} == {"wreck", "debris", "contact"}


@pytest.mark.parametrize(
    "keys", [[], GENTLE_CRASH, [LEFT] * 99, [RIGHT] * 20, [DOWN] * 90 + [LEFT] * 99]
)
@pytest.mark.parametrize("seed", [SEED, 7, 8])
def test_every_part_comes_to_lie_on_the_ground_and_stays(seed, keys):
    showing = Showing(seed=seed, keys=keys).end().settle()
    for part in showing.items("wreck", "debris"):
        assert 0 < part.y - showing.status.surface.height_at(part.x) < 5
    assert showing.picture() == showing.wait(0.2).picture()
    wreck, box = showing.item("wreck"), showing.scene.craft_box(showing.state)
    assert box.contains(wreck.x, wreck.y)
    assert wreck.tint == palette.SCORCHED


def test_parts_bounce():
    showing = Showing().end()
    heights = [[part.y for part in showing.frame().items("debris")] for _ in range(150)]
    bounces = [
        sum(a > b < c for a, b, c in zip(ys, ys[1:], ys[2:], strict=False))
        for ys in zip(*heights, strict=True)
    ]
    assert sum(map(bool, bounces)) > len(bounces) / 2


def test_the_point_that_hit_is_marked():
    showing = Showing(seed=7, keys=[RIGHT] * 12).end()
    mark = showing.item("contact")
    assert (mark.x, mark.y) == showing.status.contact != (showing.status.x, showing.status.y)


def test_a_faster_crash_is_a_bigger_one():
    def measure(keys):
        showing = Showing(keys=keys).end().wait(0.05)
        shake = abs(showing.picture().view.left + 200)
        fireball = max(ball.stretch[0] for ball in showing.items("fireball"))
        sizes = showing.item("flash").stretch[0], fireball, shake, len(showing.items("debris"))
        return -showing.status.dy, *sizes

    assert all(a < b for a, b in zip(measure(GENTLE_CRASH), measure([]), strict=True))


def test_reduced_motion_drops_the_flash_and_the_shake():
    showing = Showing(reduced_motion=True).end()
    assert {showing.frame().picture().view for _ in range(5)} == {showing.status.view}
    assert (showing.items("flash"), bool(showing.items("fireball"))) == ([], True)


def test_dust_builds_under_the_engine_only_near_the_ground():
    def dust_at(altitude):
        showing = Showing(keys=GENTLE_CRASH).skip(lambda status: status.altitude < altitude)
        return sum(puff.tint[3] for puff in showing.ticks(10, DOWN).items("dust"))

    assert 0 == dust_at(150) < dust_at(60) < dust_at(30)
    assert Showing().skip(lambda status: status.altitude < 50).ticks(4).items("dust") == []


@pytest.mark.parametrize("mode", ["course", "vector", "toggle", "taxi"])
def test_after_a_landing_the_legs_settle_and_an_astronaut_plants_a_flag(mode):
    showing = winning(mode).end()
    assert showing.item("message").colour == palette.GOOD
    heights = [extent(showing.frame().item("lander")).height for _ in range(20)]
    assert showing.items("dust")
    assert showing.items("flag") == []
    settled = extent(showing.settle().item("lander"))
    assert min(heights) < settled.height < max(heights)
    box = showing.scene.craft_box(showing.state)
    for name in ("astronaut", "pole"):
        item = showing.item(name)
        assert item.y == pytest.approx(showing.status.surface.height_at(item.x))
    for name in ("lander", "astronaut", "flag"):
        seen = showing.on_panel(extent(showing.item(name)))
        assert box.contains(seen.left, seen.bottom)
        assert box.contains(seen.right, seen.top)


def test_each_arcade_touchdown_has_its_points_and_its_flag_before_the_next_level():
    showing = winning("arcade").skip(lambda status: status.score).ticks()
    assert f"+{showing.status.score:,} points" in showing.item("message").text
    assert showing.wait(1.8).item("flag").stretch[0] in (-1, 1)
    assert showing.wait(0.3).items("flag", "astronaut", "message") == []
    assert any("LEVEL 2" in text for text in showing.texts())


@pytest.mark.parametrize("wins", [True, False])
def test_vector_s_endings_are_all_lines(wins):
    showing = (winning if wins else Showing)("vector").end()
    showing.scene.celebrate()
    actors = [item for _ in range(110) for item in showing.frame().picture().actors]
    shapes = {item.shape for item in actors if isinstance(item, Sprite)}
    assert len(shapes) > 5
    assert not any(isinstance(part, Fill) for shape in shapes for part in shape.parts)


@pytest.mark.parametrize("delay", [None, 0, 3])
def test_a_record_gets_fireworks_and_a_golden_flag_whenever_the_news_comes(delay):
    showing, plain = winning("course"), winning("course").end()
    if delay is not None:
        showing.end().wait(delay)
    showing.scene.celebrate()
    assert showing.end().scene.is_moving
    assert "firework" in names_over(showing, 0.2) - names_over(plain, 0.2)
    assert showing.settle().item("flag").shape is not plain.settle().item("flag").shape
    assert showing.items("firework") == []


def test_seeking_back_drops_the_ending_and_reaching_it_again_starts_it_afresh():
    showing = Showing().end().settle()
    showing.flight = Flight(showing.flight.mode, SEED, [COAST] * 20)
    showing.before = showing.status
    assert {item.name for item in showing.picture().actors} == {"lander"}
    assert not showing.scene.is_moving
    assert showing.end().frame().items("flash")


def test_a_pause_holds_the_effects():
    showing = Showing().end().wait(0.2)
    picture = showing.picture()
    showing.scene.update(0, showing.state)
    assert showing.picture() == picture != showing.frame().picture()
