"""On every screen of every mode, the text fits the panel and no line runs into another."""

from itertools import combinations

import pytest

from moonlander.drawing.frame import Text
from tests.app.scenario import stored_win

ADVANCE, CAP_HEIGHT = 0.6, 0.73  # of a monospaced font's size
SCREENS = {
    "countdown": lambda player: player,
    "paused": lambda player: player.tap("P"),
    "help": lambda player: player.tap("H"),
    "title": lambda player: player.tap("T"),
    "notice": lambda player: player.tap("R", "G", "B"),
    "fast": lambda player: player.hold("DOWN", "LEFT").ticks(20),
    "crash": lambda player: player.tap("R").finish(),
    "crash and title": lambda player: player.tap("R").finish().tap("T"),
}


def words(player):
    """The box (left, bottom, right, top) of each word that no menu or card has covered."""
    picture, boxes = player.app.picture(), []
    for layer in picture.still + picture.moving:
        for item in layer.items if layer.view == picture.panel else ():
            if item.name == "veil":
                boxes = []
            elif isinstance(item, Text):
                boxes += _words_of(item)
    return boxes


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
    left, bottom, width, height = player.app.picture().panel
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


@pytest.mark.parametrize("screen", ["countdown", "paused", "crash"])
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


def test_a_rewound_flight_with_a_notice_is_legible(play):
    assert_legible(play().finish().tap("B", "G"))


def test_a_warning_that_names_a_long_path_is_legible(play, tmp_path):
    assert_legible(play(record=tmp_path.joinpath(*["a" * 80] * 6)).finish())
