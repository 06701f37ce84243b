"""Which voices sound, and how they fade, on a clock that the test moves."""

from itertools import pairwise

import pytest

from moonlander.window.speaker import RATE, SAMPLE_BYTES, Clip, Mixer

ENGINE = Clip(b"engine", b"engine")
JETS = Clip(b"jets", b"jets")
CRASH = Clip(bytes(RATE * SAMPLE_BYTES))


class FakeVoice:
    def __init__(self, clip, volume):
        self.clip = clip
        self.volumes = [volume]
        self.is_playing = True

    def set_volume(self, volume):
        self.volumes.append(volume)

    def stop(self):
        self.is_playing = False


class Studio:
    def __init__(self):
        self.now = 0.0
        self.voices = []
        self.mixer = Mixer(self.start_voice)

    def start_voice(self, clip, volume):
        assert clip not in self.playing(), "two voices of one clip could clip"
        self.voices.append(FakeVoice(clip, volume))
        return self.voices[-1]

    def wait(self, seconds):
        """Wake the mixer only when it asks, as the sound thread does."""
        end = self.now + seconds
        while (pause := self.mixer.update(self.now)) is not None and self.now + pause < end:
            self.now += pause + 1e-6
        self.now = end

    def playing(self):
        return [voice.clip for voice in self.voices if voice.is_playing]


@pytest.fixture
def studio():
    return Studio()


def is_smooth(voice):
    return all(abs(after - before) <= 0.26 for before, after in pairwise(voice.volumes))


def test_a_held_sound_starts_at_once_and_then_needs_no_attention(studio):
    studio.mixer.hold({ENGINE: 1})
    assert studio.mixer.update(studio.now) is None
    assert studio.playing() == [ENGINE]


def test_a_released_sound_fades_to_nothing_while_the_others_go_on(studio):
    studio.mixer.hold({ENGINE: 1})
    studio.wait(1)
    studio.mixer.hold({ENGINE: 1, JETS: 1})
    studio.wait(1)
    studio.mixer.hold({JETS: 1})
    studio.wait(0.2)
    engine, jets = studio.voices
    assert studio.playing() == [JETS]
    assert is_smooth(engine)
    assert engine.volumes[-2:] == [0, 0]
    assert set(jets.volumes) == {1}


@pytest.mark.parametrize("gap", [0.02, 0.06, 0.12])
def test_a_sound_that_is_wanted_again_in_mid_fade_swells_back(studio, gap):
    for clips, seconds in [({ENGINE: 1}, 1), ({}, gap), ({ENGINE: 1}, 0.05)]:
        studio.mixer.hold(clips)
        studio.wait(seconds)
    (engine,) = studio.voices
    assert is_smooth(engine)
    assert engine.volumes[-1] == 1


def test_an_effect_plays_whole_and_is_then_freed(studio):
    studio.mixer.play(CRASH, 1)
    studio.mixer.hold({})
    studio.wait(0.99)
    assert [voice.volumes for voice in studio.voices] == [[1]]
    studio.wait(0.2)
    assert studio.mixer.is_silent()
    assert studio.playing() == []


def test_a_repeated_effect_replaces_the_one_that_is_sounding(studio):
    for _ in range(2):
        studio.mixer.play(CRASH, 1)
        studio.wait(0.3)
    assert [voice.is_playing for voice in studio.voices] == [False, True]


def test_a_sound_starts_at_its_volume_follows_a_change_and_fades_from_there(studio):
    for volumes in ({ENGINE: 0.5}, {ENGINE: 0.25}, {}):
        studio.mixer.hold(volumes)
        studio.wait(0.2)
    (engine,) = studio.voices
    assert engine.volumes[:2] == [0.5, 0.25]
    assert engine.volumes == sorted(engine.volumes, reverse=True)


def test_hush_fades_everything(studio):
    studio.mixer.hold({ENGINE: 1})
    studio.mixer.play(CRASH, 1)
    studio.wait(0.1)
    studio.mixer.hush()
    studio.wait(0.2)
    assert [(voice.is_playing, is_smooth(voice)) for voice in studio.voices] == [(False, True)] * 2
