"""On every screen of every mode, the text fits the panel and no line runs into another."""

from itertools import combinations

import pytest

from moonlander.drawing.frame import Text
from moonlander.modes.registry import missions
from tests.app.scenario import stored_win

ADVANCE, CAP_HEIGHT = 0.6, 0.73  # of a monospaced font's size
SCREENS = {
    "waiting": lambda player: player,
    "paused": lambda player: player.tap("P"),
    "help": lambda player: player.tap("H"),
    "notice": lambda player: player.tap("R", "G"),
    "fast": lambda player: player.hold("DOWN", "LEFT").ticks(20),
    "crash": lambda player: player.tap("R").finish(),
    "notice by a card": lambda player: player.tap("R").finish().tap("G"),
    "rewound": lambda player: player.tap("R").finish().tap("B", "G"),
    "settings": lambda player: player.tap("P").click("Settings"),
    "viewer": lambda player: player.tap("R").finish().tap("T").click("Logbook").tap("ENTER", "END"),
}
PAGES = {
    "title": lambda player: player.tap("T"),
    "second help": lambda player: player.tap("H", "ENTER"),
    "seed": lambda player: player.tap("ESCAPE").click("Enter a seed").type("8" * 19),
    "missions": lambda player: player.tap("T").click("Missions"),
    "logbook": lambda player: player.tap("T").click("Logbook"),
    "daily": lambda player: player.tap("T").click("Daily"),
}


def words(player):
    """The box (left, bottom, right, top) of each word on the panel."""
    picture = player.picture()
    dashboard, boxes = picture.dashboard.items if picture.dashboard else (), []
    for item in (*dashboard, *picture.readings, *picture.overlay):
        if isinstance(item, Text):
            boxes += _words_of(item)
        elif item.name == "card":
            boxes = [(word, box) for word, box in boxes if not _is_hidden_by(item, word, box)]
    return boxes


def _is_hidden_by(card, word, box):
    """A caption that has stepped aside for the craft may be under a card. Nothing else may."""
    width, height = card.shape.parts[0].points[2]
    is_under = overlap(box, (card.x, card.y, card.x + width, card.y + height))
    assert not (is_under and word in ("FUEL", "You")), word
    return is_under


def _words_of(line):
    advance = ADVANCE * line.size
    x = line.x - advance * len(line.text) * {"left": 0, "centre": 0.5, "right": 1}[line.align]
    for word in line.text.split(" "):
        if word:
            yield word, (x, line.y, x + advance * len(word), line.y + CAP_HEIGHT * line.size)
        x += advance * (len(word) + 1)


def overlap(first, second):
    return all(first[n] < second[n + 2] - 0.01 and second[n] < first[n + 2] - 0.01 for n in (0, 1))


def assert_legible(player):
    left, bottom, width, height = player.picture().panel
    boxes = words(player)
    assert len(boxes) >= 6
    outside = [
        word
        for word, box in boxes
        if min(box[0] - left, box[1] - bottom, left + width - box[2], bottom + height - box[3]) < 0
    ]
    assert outside == []
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)] == []


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_is_legible(launch, mode, screen):
    assert_legible(SCREENS[screen](launch(mode)))


@pytest.mark.parametrize("screen", ["waiting", "paused", "crash"])
def test_the_longest_seed_and_a_badge_leave_the_screens_legible(launch, screen):
    assert_legible(SCREENS[screen](launch(seed=2**63 - 1, autopilot=True)))


def test_a_win_and_its_record_are_legible(play, mode):
    win = stored_win(mode)
    player = play(mode, win.seed).fly(win.keys).finish()
    assert_legible(player)
    assert_legible(player.tap("T"))


@pytest.mark.parametrize("key", ["LEFT", "RIGHT"])
def test_a_flight_out_of_the_top_corner_is_legible_all_the_way(play, key):
    player = play().tap("G").wait(0.1).hold("DOWN", key)
    while player.screen == "Flying":
        assert_legible(player.ticks())


@pytest.mark.parametrize("page", PAGES)
def test_every_page_is_legible(play, page):
    assert_legible(PAGES[page](play().land()))


def assert_card_is_clear(player):
    card, scene = player.item("card"), player.running.scene
    craft = scene.craft_box(player.running.scene_state(False))
    top = card.y + max(y for _, y in card.shape.parts[0].points)
    assert card.y >= craft.top or top <= craft.bottom
    assert_legible(player)


def test_the_pause_card_never_hides_the_craft(play, mode):
    player = play(mode)
    while player.screen == "Flying":
        assert_card_is_clear(player.tap("P"))
        player.tap("P").ticks(max(player.flight.mode.tick_rate // 5, 3))


@pytest.mark.parametrize("seed", [7, 303, 512, 1214])
@pytest.mark.parametrize("key", ["LEFT", "RIGHT"])
@pytest.mark.parametrize("taps", [0, 3, 12])
def test_the_ending_s_card_never_hides_the_crash(play, seed, key, taps):
    player = play(seed=seed).hold(key)
    for _ in range(taps):
        player.tap("DOWN").ticks(2)
    assert_card_is_clear(player.finish())


@pytest.mark.parametrize("mission", missions(), ids=lambda mission: mission.name)
def test_no_mission_s_card_hides_its_start_or_its_landing(launch, mission):
    player = launch(mission.name, mission.fresh_seed())
    assert_card_is_clear(player)
    card, deck = player.item("card"), player.item("platform")
    height = card.shape.parts[0].points[2][1]
    assert not card.y - 5 < deck.y - player.status.view.bottom - 200 < card.y + height
    assert_card_is_clear(player.tap("O").finish())


def test_a_warning_that_names_a_long_path_is_legible(play, tmp_path):
    assert_legible(play(record=tmp_path.joinpath(*["a" * 80] * 6)).finish())
