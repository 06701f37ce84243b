"""The window's handle on sound. Each call only leaves a request for the sound thread."""

import threading
from queue import SimpleQueue

from moonlander.window.sound.mix import Effect, Mix
from moonlander.window.sound.service import Request, serve


class Speaker:
    """Plays what it is asked to, or nothing where there is no audio device."""

    def __init__(self) -> None:
        self._mix = Mix()
        self._requests: SimpleQueue[Request] = SimpleQueue()
        threading.Thread(target=self._close_at_exit, daemon=True).start()
        # Not a daemon, so that Python waits for the last fade before pyglet closes the device.
        threading.Thread(target=serve, args=[self._requests], name="sound").start()

    def hold(self, mix: Mix) -> None:
        """Keep `mix` sounding, and fade out whatever else was held."""
        if mix != self._mix:
            self._mix = mix
            self._requests.put(mix)

    def play(self, effect: Effect) -> None:
        """Play `effect` once."""
        self._requests.put(effect)

    def hush(self) -> None:
        """Fade out everything, effects too."""
        self._mix = Mix()
        self._requests.put("hush")

    def close(self) -> None:
        """Fade out everything and end the sound thread, without waiting for either."""
        self.hush()
        self._requests.put("close")

    def _close_at_exit(self) -> None:
        threading.main_thread().join()
        self.close()
