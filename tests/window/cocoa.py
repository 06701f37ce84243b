"""A stand-in for Cocoa, on which pyglet's own macOS event loops and key handling run unchanged.

The window itself is an X11 one, made to report its size as a Retina window does.
"""

# ruff: noqa: N802

import os
import sys
import time
import traceback
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock

import pyglet

from moonlander.window import startup
from tests.window import echo

classes = {}
timers = []
observers = []


def send(receiver, selector, *arguments):
    """Call Python from Objective-C. As with any ctypes callback, an error is only printed."""
    try:
        getattr(receiver, selector.replace(":", "_"))(*arguments)
    except BaseException:
        print("Exception ignored on calling ctypes callback function", file=sys.stderr)
        traceback.print_exc()


class Subclass:
    def __init__(self, base, name):
        self.made = classes[name] = type(name, (NSObject,), {})

    def method(self, encoding):
        return lambda function: setattr(self.made, function.__name__, function)


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class NSTimer:
    @staticmethod
    def scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(*arguments):
        timers.append(NSTimer(*arguments))
        return timers[-1]

    def __init__(self, interval, target, selector, user_info, repeats):
        self.interval, self.repeats = max(interval, 0.0001), repeats
        self.due, self.call = time.monotonic() + self.interval, (target, selector)

    def fire(self):
        self.due = time.monotonic() + self.interval
        if not self.repeats:
            self.invalidate()
        send(*self.call)

    def invalidate(self):
        timers.remove(self)


class NSApplication(MagicMock):
    """Its user does the next thing in `steps` after each pause."""

    def _get_child_mock(self, **options):
        return MagicMock(**options)

    def isRunning(self):
        return False

    def run(self):
        self.is_stopped = False
        while not self.is_stopped:
            self.nextEventMatchingMask_untilDate_inMode_dequeue_(0, time.monotonic() + 60, 0, True)

    def stop_(self, sender):
        self.is_stopped = True

    def nextEventMatchingMask_untilDate_inMode_dequeue_(self, mask, until, mode, dequeue):
        timer = min(timers, key=lambda timer: timer.due, default=None)
        due = min(until or 0, self.next_step_at, timer.due if timer else self.next_step_at)
        time.sleep(max(due - time.monotonic(), 0))
        self.wakes += 1
        if due == self.next_step_at:
            self.next_step_at = time.monotonic() + 0.1
            send(SimpleNamespace(step=self.steps.pop(0) if self.steps else int), "step")
        elif timer and due == timer.due:
            timer.fire()

    def terminate_(self, sender):
        for observer, selector, name, _ in observers:
            if name == "NSApplicationWillTerminateNotification":
                send(observer, selector, None)
        os._exit(0)


app = NSApplication()


def install(*, is_m1):
    startup.configure_libraries()
    import_module("pyglet.window")
    app.display = pyglet.display.get_display()  # kept, since Cocoa's loop could open no other
    centre = SimpleNamespace(addObserver_selector_name_object_=lambda *it: observers.append(it))
    classes.update(
        NSTimer=NSTimer,
        NSApplication=SimpleNamespace(sharedApplication=lambda: app),
        NSNotificationCenter=SimpleNamespace(defaultCenter=lambda: centre),
        NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=lambda gap: time.monotonic() + gap),
    )
    cocoapy = MagicMock(
        ObjCClass=lambda name: classes.get(name) or MagicMock(),
        ObjCSubclass=Subclass,
        ObjCInstance=lambda instance: instance,
        send_super=lambda instance, selector: instance,
        AutoReleasePool=nullcontext,
        PyObjectEncoding=b"{PyObject=@}",
        NSKeyDown=10,
        get_selector=str,
        get_NSString=str,
        cfstring_to_string=str,
    )
    folder = Path(pyglet.__file__).parent
    darwin, windows = ModuleType("darwin"), ModuleType("cocoa")
    darwin.__path__, windows.__path__ = (
        [str(folder / "libs/darwin")],
        [str(folder / "window/cocoa")],
    )
    darwin.cocoapy = cocoapy
    darwin.__getattr__ = lambda name: getattr(cocoapy, name)
    sys.modules["pyglet.libs.darwin"], sys.modules["pyglet.libs.darwin.cocoapy"] = darwin, cocoapy
    sys.modules["pyglet.window.cocoa"] = windows
    import_module("pyglet.window.cocoa.pyglet_view")
    loops = import_module("pyglet.app.cocoa")
    pyglet.app.platform_event_loop = loops.CocoaPlatformEventLoop()
    if is_m1:
        pyglet.app.event_loop = loops.CocoaAlternateEventLoop()
    startup.sys = SimpleNamespace(platform="darwin")

    def bounds():
        width, height = points()
        return SimpleNamespace(size=SimpleNamespace(width=width, height=height))

    pyglet.window.Window.get_size = lambda window: tuple(2 * side for side in points(window))
    pyglet.display.xlib.XlibCanvas.nsview = SimpleNamespace(bounds=bounds)


def points(window=None):
    """The window's size in points, which is what Cocoa makes a window from."""
    return (window or program.window).get_framebuffer_size()


def key(code, characters="", *, down=True, up=True):
    """A step in which a key is pressed and released, and goes through pyglet's own view."""

    def step():
        view = classes["PygletView"]()
        view._window = program.window
        event = SimpleNamespace(
            type=lambda: 10,
            keyCode=lambda: code,
            charactersIgnoringModifiers=lambda: characters,
            isARepeat=lambda: False,
            modifierFlags=lambda: 0,
        )
        app.currentEvent = lambda: event
        for happens, selector in ((down, "keyDown:"), (up, "keyUp:")):
            if happens:
                send(view, selector, event)

    return step


program = echo.Echo()


def run(*steps, is_m1=True):
    install(is_m1=is_m1)
    app.steps, app.wakes = list(steps), 0
    app.next_step_at = 0
    echo.run(program)
