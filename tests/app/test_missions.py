"""Flight school, the missions and the daily landing, in the window."""

from datetime import date

from moonlander.modes.daily import daily_seed
from moonlander.modes.registry import missions
from tests.app.scenario import LANDED, stored_win


def fly_three_stars(player):
    return player.tap("ENTER").fly(stored_win(player.flight.mode.name).keys).finish()


def test_flight_school_is_offered_until_the_first_landing_and_the_course_is_the_default(launch):
    player = launch()
    assert (player.flight.mode.name, player.labels[:2]) == ("course", ["Start", "Flight school"])
    assert (player.tap("L").flight.mode.mission, player.screen) == (1, "Waiting")
    fly_three_stars(player).close()
    assert "Flight school" not in launch().labels


def test_flight_school_is_still_offered_after_a_crash_or_an_assisted_landing(play):
    assert "Flight school" in play().finish().tap("R", "O").finish().tap("N").labels


def test_enter_leads_through_all_twenty_missions_and_then_to_the_title(launch):
    player = launch().click("Flight school")
    for mission in missions():
        assert player.flight.mode is mission
        assert all(map(player.reads, [mission.display_name, mission.goal]))
        assert fly_three_stars(player).reads(LANDED)
        assert len(player.items("star")) == 3
        player.tap("ENTER")
    assert (player.screen, player.reads("60 of 60 stars")) == ("Title", True)


def test_a_landing_opens_the_next_two_and_shows_its_stars_and_best(launch):
    player = launch().tap("T").click("Missions")
    assert (len(player.items("thumbnail")), player.texts().count("locked")) == (20, 19)
    assert player.tap("RIGHT", "ENTER").reads("still locked")
    fly_three_stars(player.tap("LEFT", "ENTER")).tap("T", "ENTER")
    assert (player.texts().count("locked"), len(player.items("star"))) == (17, 3)
    assert any(text.endswith("x") for text in player.texts())
    assert player.tap("ENTER").flight.mode.mission == 2


def test_a_crash_opens_nothing_and_an_assisted_landing_earns_no_stars(launch):
    player = launch().tap("L", "ENTER").finish()
    assert player.tap("T", "ENTER").texts().count("locked") == 19
    player.tap("ENTER", "O").finish().tap("T", "ENTER")
    assert (player.texts().count("locked"), player.items("star")) == (17, [])


def test_par_guides_rewind_and_the_ghost_work_in_a_mission(launch):
    player = fly_three_stars(launch("mission-7", missions()[6].fresh_seed())).tap("R", "G").ticks()
    assert all(player.items(name) for name in ("PAR", "path", "ghost"))
    assert player.finish().tap("V").finish().reads(LANDED)


def test_the_daily_landing_shows_today_s_tries_its_best_and_the_run_of_days(launch):
    player = launch().tap("T").click("Daily landing")
    assert (player.flight.mode.name, player.flight.seed) == ("course", daily_seed(date.today()))
    assert player.reads("No tries today")
    assert player.tap("ENTER").finish().reads("1 try today")
    player.tap("R").land().tap("T")
    assert player.focused == "Daily landing"
    assert player.reads("2 tries today · best 1.00x par · 1 day in a row")
    assert player.click("Classic").flight.seed != daily_seed(date.today())
