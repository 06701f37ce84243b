"""The cameras, which pan and cut but never zoom."""

import pytest

from moonlander.modes.camera import Camera, following
from moonlander.modes.mode import View

WHOLE = View(0, 0, 800, 600)


def after(camera, *altitudes):
    for altitude in altitudes:
        camera = camera.eased(altitude)
    return camera


def test_a_following_view_centres_the_craft_but_never_looks_outside_the_world():
    assert following(WHOLE, 400, 300, 200, 100) == (300, 238, 200, 100)
    assert following(WHOLE, 5, -50, 200, 100) == (0, 0, 200, 100)
    assert following(WHOLE, 795, 900, 200, 100) == (600, 500, 200, 100)


def test_a_cut_in_or_out_leaves_the_craft_where_it_was_on_the_screen():
    def on_screen(camera):
        view = camera.view(130, 210)
        return (130 - view.left) / view.width, (210 - view.bottom) / view.height

    far = Camera(WHOLE)
    close = after(far, 100)
    assert (far.view(130, 210).width, close.view(130, 210).width) == (800, 400)
    assert on_screen(close) == pytest.approx(on_screen(far))
    leaving = after(close, *[100] * 99)
    assert on_screen(leaving) != pytest.approx(on_screen(far))
    while leaving.eased(300).is_close:
        leaving = leaving.eased(300)
    assert on_screen(leaving) == pytest.approx(on_screen(far))


def test_hovering_at_the_height_of_the_cut_does_not_flick_between_the_shots():
    camera = after(Camera(WHOLE), 119)
    assert all((camera := camera.eased(altitude)).is_close for altitude in (119, 125) * 50)
