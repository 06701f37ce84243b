"""The sound thread: it opens the device, then sleeps until a request or a fade needs it."""

from __future__ import annotations

import os
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from queue import Empty, SimpleQueue
from typing import Literal, get_args

from moonlander.window.sound.mix import Effect, Mix
from moonlander.window.sound.mixer import Mixer
from moonlander.window.sound.synthesis import effect_clip, held_clips

Request = Mix | Effect | Literal["hush", "close"]

STDERR = 2
LINGER_SECONDS = 0.5  # of silence before the device is paused, so that it has played all it had


def serve(requests: SimpleQueue[Request]) -> None:
    """Obey requests until one says to close."""
    with _native_stderr_dropped():
        warnings.filterwarnings("ignore", module="pyglet.media")  # they are about video codecs
        from pyglet.media.exceptions import MediaException

        from moonlander.window.sound import playback

    if playback.has_device():
        with suppress(MediaException):  # the device has gone, and the game goes on without it
            _synthesise_ahead()
            _mix_until_closed(requests, Mixer(playback.Voice), playback.pause_device)
            return
    while requests.get() != "close":
        pass


def _synthesise_ahead() -> None:
    held_clips(Mix(engine=True, jets=True, low_fuel=True))
    for effect in get_args(Effect):
        effect_clip(effect)


def _mix_until_closed(
    requests: SimpleQueue[Request], mixer: Mixer, pause_device: Callable[[], None]
) -> None:
    while (request := _next_request(requests, mixer, pause_device)) != "close":
        if isinstance(request, Mix):
            mixer.hold(held_clips(request))
        elif request == "hush":
            mixer.hush()
        else:
            mixer.play(effect_clip(request))
    while (seconds := mixer.update(time.monotonic())) is not None:
        time.sleep(seconds)


def _next_request(
    requests: SimpleQueue[Request], mixer: Mixer, pause_device: Callable[[], None]
) -> Request:
    """Keep the mixer going until there is a request. Those that have piled up come at once."""
    while requests.empty():
        timeout = mixer.update(time.monotonic())
        with suppress(Empty):
            return requests.get(timeout=LINGER_SECONDS if mixer.is_silent() else timeout)
        if timeout is None:
            pause_device()
            break
    return requests.get()


@contextmanager
def _native_stderr_dropped() -> Iterator[None]:
    """Drop what OpenAL and ALSA print about devices, but not what Python prints meanwhile."""
    if sys.stderr is None:  # closed at launch, so its number may now be another file's
        yield
        return
    with (
        open(os.dup(STDERR), "w", buffering=1, errors="backslashreplace") as real,
        open(os.devnull, "w") as nowhere,
        redirect_stderr(real),
    ):
        os.dup2(nowhere.fileno(), STDERR)
        try:
            yield
        finally:
            os.dup2(real.fileno(), STDERR)
