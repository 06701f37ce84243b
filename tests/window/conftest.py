"""Desktops with more on them than an X server."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tools.desktop import wait_until

# Windows have no frame, since xdotool misplaces those that have one.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
    <theme><keepBorder>no</keepBorder><animateIconify>no</animateIconify></theme>
    <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
    <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>
"""


@pytest.fixture
def managed_desktop(new_desktop, require, tmp_path):
    """A desktop with a window manager."""
    require("openbox")
    (tmp_path / "rc.xml").write_text(OPENBOX)
    desktop = new_desktop(800, 600)
    desktop.start("openbox", "--sm-disable", "--config-file", tmp_path / "rc.xml")
    wait_until(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
    return desktop


@pytest.fixture
def wayland(new_desktop, require):
    """Weston, filling a desktop, and the name of the display of its XWayland."""
    require("weston", "Xwayland")
    desktop = new_desktop(800, 600)
    with TemporaryDirectory() as folder:  # pytest's own can be too long a path for a socket
        log = Path(folder) / "log"
        log.touch()
        options = "--backend=x11-backend.so", "--use-pixman", "--width=800", "--height=600"
        options += "--xwayland", "--no-config", f"--log={log}"
        desktop.start("weston", *options, XDG_RUNTIME_DIR=folder)
        ready = wait_until(lambda: re.search(r"on display (:\d+)", log.read_text()), "XWayland")
        yield desktop, ready[1]
        desktop.close()
