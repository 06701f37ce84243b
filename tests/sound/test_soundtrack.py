"""What the game asks its speaker for, at each volume."""

from unittest.mock import Mock, call

import pytest

from moonlander.app.soundtrack import Mix, Soundtrack

TUNE = ((0, 1.0),)
EVERYTHING = Mix(engine=True, jets=True, low_fuel=True, tune=TUNE)


@pytest.fixture
def speaker():
    return Mock()


@pytest.fixture
def soundtrack(speaker):
    return Soundtrack(lambda: speaker)


def test_no_device_opens_while_both_volumes_are_0():
    open_speaker = Mock()
    soundtrack = Soundtrack(open_speaker)
    soundtrack.set_volumes(0, 0)
    soundtrack.hold(EVERYTHING)
    soundtrack.play("crash")
    soundtrack.close()
    open_speaker.assert_not_called()


@pytest.mark.parametrize(
    ("effects", "music", "mix", "held"),
    [
        (1, 0.5, EVERYTHING, {"engine": 1, "jets": 1, "low fuel": 1, TUNE: 0.5}),
        (0, 0.5, EVERYTHING, {TUNE: 0.5}),
        (0.3, 0, Mix(engine=True, engine_tone=220, tune=TUNE), {220: 0.3}),
        (1, 1, Mix(engine_tone=220), {}),
    ],
)
def test_effects_and_music_each_have_a_volume(soundtrack, speaker, effects, music, mix, held):
    soundtrack.hold(mix)
    soundtrack.set_volumes(effects, music)
    assert speaker.mock_calls == [call.hold(held)]


def test_muting_cuts_an_effect_short_and_plays_no_more(soundtrack, speaker):
    soundtrack.set_volumes(0.5, 1)
    soundtrack.play("record")
    soundtrack.set_volumes(0, 0)
    soundtrack.play("crash")
    assert speaker.mock_calls[1:] == [call.play("record", 0.5), call.hush(), call.hold({})]


def test_a_mix_is_sent_once_and_again_after_a_hush(soundtrack, speaker):
    soundtrack.set_volumes(1, 1)
    for _ in range(2):
        soundtrack.hold(Mix(jets=True))
        soundtrack.hold(Mix(jets=True))
        soundtrack.hush()
    assert speaker.mock_calls[1:] == [call.hold({"jets": 1}), call.hush()] * 2
