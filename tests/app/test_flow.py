"""Which screen follows which: the wait before a flight, retries, pauses, the help and the title."""

import pytest

from moonlander.app.bindings import COMMANDS, THRUSTS
from moonlander.modes import registry
from moonlander.modes.registry import find_mode
from moonlander.window.events import KeyDown, Mouse, Wheel
from tests.app.scenario import CRASHED, MODES, SEED


def test_a_new_terrain_waits_for_as_long_as_it_takes_and_logs_nothing(launch, mode, logged):
    player = launch(mode).frame(600)
    assert (player.screen, player.fired, player.app.rest()) == ("Waiting", [], None)
    player.close()
    assert logged(mode) == []


def test_the_waiting_card_has_the_goal_and_the_lander_with_a_key_at_each_flame(launch):
    player = launch()
    assert player.reads(find_mode("course").goal)
    assert len(player.items("illustration")) == 4
    x_of = {item.text: item.x for item in player.items("line")}
    assert x_of["←"] < x_of["↓"] < x_of["→"]
    assert x_of["pushes you right"] < 0 < x_of["pushes you left"]


@pytest.mark.parametrize("key", ["LEFT", "RIGHT", "DOWN"])
def test_a_thrust_key_starts_the_flight_and_fires(launch, key):
    assert launch().tap(key).ticks(2).fired == [key, ""]


@pytest.mark.parametrize("key", ["ENTER", "SPACE", "start"])
def test_enter_or_space_starts_it_with_no_thrust(launch, key):
    player = launch().hold(key)
    assert (player.screen, player.ticks(2).fired) == ("Flying", ["", ""])


def test_other_keys_leave_it_waiting(launch):
    assert launch().tap("G", "M", "Q", "UP", "B").lose_focus().screen == "Waiting"


def test_r_retries_the_seed_at_once(play, mode):
    player = play(mode)
    start = player.flight.world.readings()
    player.tap("DOWN").ticks(5).tap("R")
    assert (player.screen, player.flight.seed, player.fired) == ("Flying", SEED, [])
    assert player.flight.world.readings() == start


def test_n_shows_a_new_terrain_and_waits(play, mode):
    player = play(mode)
    seeds = {player.tap("N").flight.seed for _ in range(5)}
    assert (len(seeds) > 1) == player.flight.mode.varies
    assert (player.screen, player.flight.mode.name) == ("Waiting", mode)


def test_p_pauses_and_the_flight_goes_on_from_the_same_place(play, mode):
    player = play(mode).ticks(3).tap("P")
    assert player.reads("Paused")
    assert len(player.wait(1).fired) == 3
    assert len(player.tap("P").ticks(2).fired) == 5


def test_losing_focus_pauses_and_losing_it_again_does_not_resume(play):
    player = play().ticks(3)
    for _ in range(2):
        assert (player.lose_focus().wait(0.5).screen, len(player.fired)) == ("Paused", 3)
    assert player.tap("ENTER").screen == "Flying"


@pytest.mark.parametrize(("key", "screen"), [("H", "Help"), ("T", "Title"), ("G", "Ending")])
def test_losing_focus_leaves_a_menu_or_an_ending_as_it_is(play, key, screen):
    assert play().finish().tap(key).lose_focus().screen == screen


@pytest.mark.parametrize("get_there", [lambda p: p, lambda p: p.tap("R"), lambda p: p.land()])
def test_esc_opens_the_pause_menu_which_says_that_a_second_esc_quits(launch, get_there):
    player = get_there(launch()).tap("ESCAPE")
    assert (player.screen, player.app.is_done) == ("Paused", False)
    assert player.reads("Esc again quits")
    assert player.tap("ESCAPE").app.is_done


def test_the_controller_s_back_button_resumes_and_never_quits(play):
    player = play().tap("start", "b")
    assert (player.screen, player.app.is_done) == ("Flying", False)


@pytest.mark.parametrize(
    ("label", "screen"),
    [
        ("Resume", "Flying"),
        ("Retry", "Flying"),
        ("New terrain", "Waiting"),
        ("Enter a seed", "SeedPage"),
        ("Autopilot", "Flying"),
        ("Settings", "SettingsPage"),
        ("Help", "Help"),
        ("Title", "Title"),
    ],
)
def test_each_entry_of_the_pause_menu_leads_where_it_says(play, label, screen):
    assert play().ticks(3).tap("P").click(label).screen == screen


def test_quit_is_in_the_pause_menu_and_on_the_title(play):
    assert play().tap("P").click("Quit").app.is_done
    assert play().tap("T").click("Quit").app.is_done


@pytest.mark.parametrize(
    "get_there",
    [
        lambda player: player.tap("P"),
        lambda player: player.tap("T"),
        lambda player: player.tap("H"),
        lambda player: player.finish(),
        lambda player: player.tap("P").click("Enter a seed"),
        lambda player: player.tap("P").click("Settings"),
        lambda player: player.tap("T").click("Missions"),
    ],
)
def test_the_arrows_alone_reach_every_widget(play, get_there):
    menu = get_there(play()).app.screen.menu
    reached, to_do = set(), [menu.focus]
    while to_do:
        reached.add(start := to_do.pop())
        is_stepped = hasattr(menu.widgets[start], "on_step")
        for way in [(0, 1), (0, -1)] + [(1, 0), (-1, 0)] * (not is_stepped):
            menu.focus_on(start)
            menu.move(*way)
            to_do += {menu.focus} - reached
    assert reached == set(range(len(menu.widgets)))


def test_hovering_and_the_wheel_move_the_focus_and_a_click_beside_a_menu_does_nothing(play):
    player = play().tap("P")
    box = player.widget("Help").box
    assert player.send(Mouse(box.left + 1, box.bottom + 1)).focused == "Help"
    assert player.send(Wheel(-1)).focused == "Title"
    assert player.send(Mouse(500, 500, "press")).screen == "Paused"


def test_a_held_arrow_repeats_in_a_menu_until_it_is_released(play):
    player = play().tap("P").click("Settings").hold("DOWN")
    assert player.wait(0.3).app.screen.menu.focus == 1
    moved_to = player.wait(0.4).release("DOWN").app.screen.menu.focus
    assert moved_to == player.wait(1).app.screen.menu.focus > 3
    assert player.app.rest() is None


def test_a_seed_can_be_typed_or_picked_on_the_keypad(play):
    player = play().tap("P").click("Enter a seed").type("12x9").tap("BACKSPACE")
    player.send(KeyDown("UP", "NUM_8")).type("8").click("7", "Fly")
    assert (player.screen, player.flight.seed) == ("Waiting", 1287)


def test_an_empty_or_oversized_seed_is_refused_with_the_reason(play):
    player = play().tap("P").click("Enter a seed").tap("ENTER")
    assert player.reads("Type a number")
    assert player.type("9" * 25).reads(f"largest seed is {2**63 - 1}")
    assert player.tap("ENTER").flight.seed == int("9" * 18)


@pytest.mark.parametrize("closer", ["ESCAPE", "H"])
def test_the_help_closes_onto_a_paused_flight(play, closer):
    player = play().ticks(3).tap("H").wait(1).tap(closer)
    assert (player.screen, len(player.fired), player.app.is_done) == ("Paused", 3, False)


@pytest.mark.parametrize("closer", ["ESCAPE", "T"])
def test_the_title_closes_onto_a_flight_that_waits(play, closer):
    player = play().ticks(3).tap("T", "H", "ESCAPE").wait(1).tap(closer)
    assert (player.screen, len(player.fired)) == ("Waiting", 3)


def test_the_help_lists_what_works_in_the_mode_and_nothing_else(play, mode):
    player = play(mode).tap("H")
    game = player.flight.mode
    assert all(map(player.reads, [game.goal, game.controls.left, "rewind", "full screen"]))
    assert player.reads("autopilot") == game.has_autopilot
    assert player.reads("new terrain") == game.varies


def test_the_help_explains_each_thing_on_screen_beside_a_picture_of_it(play):
    player = play().tap("H", "ENTER")
    assert {"Par", "Seed", "Stars", "Ghost", "Guides"} <= set(player.texts())
    assert len(player.items("example")) == 5


def test_no_key_has_two_meanings_in_flight(play, mode):
    bindings = play(mode).session.bindings(find_mode(mode))
    keys = [key for action in (*THRUSTS, *COMMANDS) for key in bindings[action].keys]
    assert len(keys) == len(set(keys))


def test_the_title_has_each_game_s_name_picture_and_best(play):
    player = play().land().tap("T")
    assert {find_mode(name).display_name for name in MODES} < set(player.labels)
    assert len(player.items("thumbnail")) >= len(MODES)
    assert [text for text in player.texts() if text.startswith("Best")] == ["Best 1.00x par"]


def test_the_autopilot_lands_behind_the_title_again_and_again_and_logs_nothing(launch, logged):
    player, heights = launch().tap("T"), []
    for _ in range(130):
        heights.append(player.frame(0.1).items("lander")[0].y)
    assert min(heights) < 25
    assert max(heights[heights.index(min(heights)) :]) > 170
    assert logged() == []


def test_the_title_starts_the_chosen_game_with_its_waiting_card(play, mode):
    player = play("mission-1").tap("T").click(find_mode(mode).display_name)
    assert (player.flight.mode.name, player.screen) == (mode, "Waiting")
    assert player.reads(find_mode(mode).goal)


def test_choosing_the_game_that_you_are_in_keeps_its_seed_and_its_flight(play):
    player = play("vector").ticks(3).tap("T", "ENTER")
    assert (player.flight.mode.name, player.flight.seed, len(player.fired)) == ("vector", SEED, 3)
    player.tap("ENTER").finish().tap("T", "ENTER")
    assert (player.screen, player.flight.seed, player.fired) == ("Waiting", SEED, [])


def test_a_registered_mode_is_on_the_title_and_plays_and_logs(play, logged, monkeypatch):
    monkeypatch.setattr(registry, "_GAMES", registry.games())
    registry.register(find_mode("vector")._replace(name="mine", title="", blurb="All my own"))
    player = play().tap("T").click("More games")
    assert player.labels[:2] == ["Mine", "Logbook"]
    assert player.reads("All my own")
    assert player.tap("ENTER", "ENTER").finish().reads(CRASHED)
    assert len(logged("mine")) == 1


def test_the_window_sleeps_whenever_nothing_moves(play):
    player = play()
    assert player.app.rest() == 0
    assert [player.tap(key).app.rest() for key in "PH"] == [None] * 2
    assert player.tap("ESCAPE", "R").arrive().app.rest() == 0
    assert player.wait(6).app.rest() is None
    assert player.picture() == player.frame().picture()


def test_a_sleeping_window_wakes_to_take_a_notice_down(play):
    player = play().tap("P", "G")
    assert player.reads("Guides on")
    assert not player.frame(player.app.rest()).reads("Guides on")
    assert player.app.rest() is None


def test_a_notice_about_one_flight_is_gone_in_the_next(play):
    player = play("taxi").tap("O")
    assert player.reads("no autopilot")
    assert not player.tap("R").reads("no autopilot")


def test_a_fall_with_no_engine_offers_a_retry(play):
    player = play().hold("DOWN").ticks(165)
    assert not player.reads("R retries")
    assert player.ticks().reads("R retries")


def test_o_leaves_a_game_with_no_autopilot_paused(play):
    assert play("arcade").tap("P", "O").screen == "Paused"


def test_a_flight_that_ends_as_the_title_opens_goes_on_to_its_ending(play):
    player = play()
    while not player.flight.is_over:
        player.frame()
    assert player.tap("T", "ESCAPE").wait(0.1).screen == "Ending"


def test_the_help_explains_nothing_that_a_game_lacks(play):
    texts = set(play("taxi").tap("H", "ENTER").texts())
    assert texts & {"Par", "Seed", "Stars", "Ghost", "Guides"} == {"Ghost", "Guides"}
