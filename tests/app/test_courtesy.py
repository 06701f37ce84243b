"""The window keeps out of the player's way, and says how to get on."""

import pytest

from moonlander.app.keeper import Keeper
from tools.desktop import wait_until


def test_the_path_reaches_the_ground_from_the_start_of_every_mode(play, mode):
    assert play(mode).tap("G").items("impact")


def test_a_pilot_that_flew_no_tick_has_not_assisted(play):
    player = play().tap("R").ticks(3).tap("P", "O", "O", "P").finish()
    assert not player.flight.assisted


def test_a_notice_about_one_flight_is_gone_in_the_next(play):
    player = play("taxi").tap("O")
    assert player.reads("belong to the course game")
    assert not player.tap("R").reads("belong to the course game")


def test_the_pause_card_never_hides_the_lander(play):
    player = play().tap("R")
    while player.ticks().screen == "Flying" and not player.flight.is_over:
        card, lander = player.tap("P").item("card"), player.item("lander")
        assert lander.y + 16 <= card.y or lander.y >= card.y + 50
        player.tap("P")


def test_a_pilot_s_badge_says_how_to_take_over(play):
    assert play(autopilot=True).reads("O takes over")


def test_a_fall_with_no_engine_offers_a_retry(play):
    player = play().hold("DOWN").ticks(165)
    assert not player.reads("R retries")
    assert player.ticks().reads("R retries")


def test_a_fault_on_the_logbook_s_thread_is_raised_and_later_questions_are_answered():
    keeper, answers = Keeper(on_problem=print), []
    keeper.ask(lambda logbook: 1 / 0)
    keeper.ask(lambda logbook: logbook.settings(), answers.append)
    with pytest.raises(ZeroDivisionError):
        wait_until(keeper.deliver, "the fault")
    keeper.close()
    assert answers == [{}]
