"""End to end: a machine that cannot show the game is told the cure."""

import os
import subprocess
import sys

import pytest

from tools.desktop import GAME


def complaint(process):
    """What a game that could not start has said."""
    message = process.communicate(timeout=60)[1]
    assert (process.returncode, "Traceback" in message) == (1, False), message
    assert 1 <= message.count("\n") <= 2, message
    return message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_names_the_commands_that_need_none():
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    message = complaint(subprocess.Popen(GAME, env=env, stderr=subprocess.PIPE, text=True))
    assert "cannot open a window" in message
    assert "moonlander fly" in message


@pytest.mark.parametrize("version", ["2.1", "3.2"])
def test_an_old_driver_is_told_to_update(new_desktop, version):
    game = new_desktop().start(*GAME, "--mute", MESA_GL_VERSION_OVERRIDE=version)
    assert "OpenGL 3.3" in complaint(game)


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libGL.so.1", "libgl1"),
        ("libXrender.so.1", "libxrender1"),
        ("libfontconfig.so.1", "libfontconfig1"),
        ("libfreetype.so.6", "libfontconfig1"),
        ("libX11.so.6", "libxrender1"),
    ],
)
def test_a_missing_library_names_a_package_that_brings_it(new_desktop, tmp_path, library, package):
    for name in (library, library[:-2]):  # the loader meets these first, and gives up
        (tmp_path / name).touch()
    game = new_desktop().start(*GAME, "--mute", LD_LIBRARY_PATH=str(tmp_path))
    assert package in complaint(game)


def test_with_no_fonts_it_names_a_font_package(new_desktop, tmp_path):
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    game = new_desktop().start(*GAME, "--mute", FONTCONFIG_FILE=str(tmp_path / "fonts.conf"))
    assert "fonts-dejavu-core" in complaint(game)
