"""The real path to the device: OpenAL Soft writes what it plays to the child's standard output."""

import os
import subprocess
import sys
from ctypes.util import find_library
from textwrap import dedent

import pytest

from moonlander.app.soundtrack import Mix
from moonlander.app.synthesis import FULL_SCALE, synthesise
from moonlander.window.speaker import RATE
from tests.sound.listening import largest_step, peak, pitch, samples, trimmed

RECORDER = f"""
[general]
frequency = {RATE}
channels = mono
sample-type = int16
period_size = 256
dither = false
output-limiter = false
[wave]
file = /dev/stdout
"""
PRELUDE = """
import sys, threading
from time import sleep
import pyglet
pyglet.options.shadow_window = False
pyglet.options.audio = ("openal", "silent")
from moonlander.app.soundtrack import Mix, Soundtrack
from moonlander.app.synthesis import synthesise
from moonlander.window.speaker import Speaker

def ready_speaker(volume=1):
    is_open = threading.Event()
    clips = {sound: synthesise(sound) for sound in ("engine", "landing", "crash", 110)}

    def make_clip(sound):
        is_open.set()
        return clips.get(sound) or synthesise(sound)

    soundtrack = Soundtrack(lambda: Speaker(make_clip, ["engine"]))
    soundtrack.set_volumes(volume, volume)
    is_open.wait()
    return soundtrack
"""
TONE = Mix(engine=True, engine_tone=110)


@pytest.fixture
def run(tmp_path):
    if sys.platform != "linux" or not find_library("openal"):
        (pytest.fail if "CI" in os.environ else pytest.skip)("needs Linux and libopenal1")

    def run(script, driver="wave", settings=RECORDER):
        (tmp_path / "alsoft.conf").write_text(settings)
        environment = {"ALSOFT_DRIVERS": driver, "ALSOFT_CONF": str(tmp_path / "alsoft.conf")}
        command = [sys.executable, "-c", PRELUDE + dedent(script)]
        return subprocess.run(
            command, env=os.environ | environment, capture_output=True, timeout=60
        )

    return run


@pytest.fixture
def record(run):
    def record(script, volume=1):
        child = run(f"speaker = ready_speaker({volume})\n" + dedent(script))
        assert (child.returncode, child.stderr) == (0, b"")
        return samples(child.stdout.partition(b"data")[2][4:])

    return record


def assert_no_click_in_tone(heard):
    tone = samples(synthesise(TONE.engine_tone).loop)
    assert peak(heard) > FULL_SCALE / 20
    assert largest_step(heard) / peak(heard) < 1.5 * largest_step(tone) / peak(tone)
    assert peak(trimmed(heard)[-RATE // 200 :]) < peak(heard) * 0.75  # it faded, and was not cut


def test_engine_noise_stops_after_one_call_for_silence(record):
    heard = record("""
        speaker.hold(Mix(engine=True)); sleep(0.3)
        speaker.hold(Mix()); sleep(1.2)
    """)
    assert peak(heard) > FULL_SCALE / 10
    assert peak(heard[-RATE // 3 :]) == 0


def test_a_held_sound_has_no_click_or_gap_at_its_start_wrap_restart_or_end(record):
    heard = record(f"""
        speaker.hold({TONE}); sleep(1.4)
        speaker.hold(Mix()); sleep(0.05)
        speaker.hold({TONE}); sleep(0.1)
        speaker.close()
    """)
    assert_no_click_in_tone(heard)
    across_the_wrap = trimmed(heard)[RATE // 10 : RATE * 11 // 10]
    assert pitch(across_the_wrap) == pytest.approx(110, abs=1)
    assert across_the_wrap.count(0) < 300


def test_an_effect_wakes_a_paused_device_and_plays_whole(record):
    heard = trimmed(record("sleep(0.8); speaker.play('landing'); sleep(1.4)"))
    chime = trimmed(samples(synthesise("landing").opening))
    assert len(heard) == pytest.approx(len(chime), rel=0.02)


def test_half_the_volume_is_half_as_loud(record):
    full, half = (record(f"speaker.hold({TONE}); sleep(0.2)", volume) for volume in (1, 0.5))
    assert peak(half) == pytest.approx(peak(full) / 2, rel=0.05)


def test_hush_ends_an_effect_early(record):
    heard = record("speaker.play('crash'); sleep(0.1); speaker.hush(); sleep(1.5)")
    assert 0 < len(trimmed(heard)) < RATE


def test_a_program_that_forgets_to_close_still_fades_out_and_exits(record):
    heard = record(f"speaker.hold({TONE}); sleep(0.3)")
    assert_no_click_in_tone(heard)
    assert heard[-1] == 0


def test_a_storm_of_requests_neither_clips_nor_fails(record):
    heard = record("""
        for turn in range(3000):
            speaker.hold(Mix(engine=turn % 3 > 0, jets=turn % 5 > 0, low_fuel=True))
            speaker.play(("landing", "crash")[turn % 2])
            sleep(0.0001)
    """)
    assert FULL_SCALE / 20 < peak(heard) < FULL_SCALE


def test_closing_while_the_device_opens_is_quiet(run):
    child = run("Speaker(synthesise).close()")
    assert (child.returncode, child.stderr) == (0, b"")


def test_with_no_device_only_the_programs_own_messages_reach_stderr(run):
    script = """
        import os
        speaker = Soundtrack()
        speaker.set_volumes(1, 1)
        speaker.hold(Mix(engine=True)); speaker.play("crash"); speaker.close()
        lines = 0
        while any(thread.name == "sound" for thread in threading.enumerate()):
            sys.stderr.write("mine\\n"); lines += 1
            sleep(0.002)
        os.write(2, b"mine\\n")
        print(lines + 1, type(pyglet.media.get_audio_driver()).__name__)
    """
    child = run(script, driver="wave", settings="[wave]\nfile = /no/such/folder/sound.wav\n")
    lines, driver = child.stdout.split()
    assert driver == b"SilentDriver"
    assert child.stderr == b"mine\n" * int(lines)


def test_with_no_sound_card_the_audio_libraries_print_nothing(run, tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    child = run("Speaker(synthesise).close()", driver="alsa", settings="")
    assert (child.returncode, child.stderr) == (0, b"")


def test_stderr_is_never_swapped_so_an_error_arrives_whole(run):
    child = run("""
        import os
        before, speaker = (sys.stderr, os.fstat(2).st_ino), Speaker(synthesise)
        speaker.close()
        while any(thread.name == "sound" for thread in threading.enumerate()):
            assert (sys.stderr, os.fstat(2).st_ino) == before
            sleep(0.001)
        raise LookupError("the last line")
    """)
    assert child.stderr.endswith(b"LookupError: the last line\n")
