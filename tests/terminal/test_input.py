"""What players type: at the prompt, in options and in `--burns`."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from moonlander.terminal.games import OPTIONS
from moonlander.terminal.typed import HINT

RESULTS = (
    "You have successfully landed!",
    "You have crashed.",
    "The craft has escaped into space.",
)


def test_moon_first_prompts_at_time_0_and_mars_at_time_1(text):
    assert [text(game).prompts[0].split()[0] for game in ("moon", "mars")] == ["0", "1"]


@pytest.mark.parametrize(
    "line", [b"12.5\n", b"  12.5\t \n", b"+12.50\r\n", b"\xef\xbb\xbf12.5\n", b"12.5"]
)
def test_a_number_is_read_however_it_is_typed(text, line):
    assert text("moon", typed=line).rows == text("moon", "0:12.5").rows


@pytest.mark.parametrize("line", [b"q\n", b" Q \r\n", b"quit"])
def test_q_quits_at_once_as_the_briefing_says(text, line):
    flight = text("moon", typed=b"5\n" + line)
    assert (flight.code, flight.err, list(flight.rows)) == (0, "", [0, 1])
    assert flight.out.splitlines()[-1] == flight.prompts[-1]
    assert "q quits" in flight.out


def test_impact_is_explained_where_it_is_shown(text):
    assert "until you reach the ground, at this speed" in text("moon").out
    assert "mpact" not in text("mars").out


def test_an_empty_line_coasts(text):
    assert text("mars", typed=b"\n \n\r\n15\n").rows == text("mars", "4:15").rows


@pytest.mark.parametrize(
    "line", [b"ten", b"nan", b"sNaN", b"inf", b"-inf", b"12,5", b"1 2", b"1_5", b"\xff\xfe", b"\0"]
)
def test_anything_else_gets_a_hint_and_the_same_prompt_and_costs_no_turn(text, line):
    flight = text("moon", typed=line + b"\n22\n")
    first, again = (prompt.partition("?")[0] for prompt in flight.prompts[:2])
    assert (flight.out.count(HINT), first) == (1, again)
    assert flight.rows == text("moon", "0:22").rows


def test_the_end_of_input_coasts_to_the_end_with_no_more_prompts(text):
    flight = text("moon", typed=b"5\n")
    assert (len(flight.prompts), flight.result) == (2, "You have crashed.")


def test_an_empty_tank_plays_out_with_no_prompts(text):
    prompts = text("mars --fuel 40", typed=b"30\n" * 9).prompts
    assert [prompt.partition("Burn ")[2] for prompt in prompts] == [
        "(0 to 30)? 30",
        "(0 to 10)? 30",
    ]


def test_burns_fly_with_no_prompts_in_any_order(text):
    flight = text("mars", " 8:15\t4:15\n", typed=b"30\n")
    assert (flight.prompts, flight.rows) == ([], text("mars", "4:15 8:15").rows)


@pytest.mark.parametrize(
    "pair",
    [
        *("4", "4:", ":15", "4:15:2", "4=15", "a:b", "4:nan", "4:inf", "4:12,5", "4:15,8:15"),
        *("-1:5", "0:5", "4.5:15", "10000:1", "1e999999:1", "2:7"),
    ],
)
def test_a_bad_pair_is_named_before_the_flight(text, pair):
    refusal = text("mars", f"2:10 {pair} 9999:15")
    assert (refusal.code, refusal.out) == (2, "")
    assert repr(pair) in refusal.err


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_an_option_is_accepted_at_its_limits_and_refused_past_them_with_the_range(text, option):
    for value in (option.least, option.most):
        assert text(f"mars {option.flag}={value}").result in RESULTS
    past = (float(option.least) - 0.001, float(option.most) + 0.001)
    for value in (*past, 0, -1, "1e999", "nan", "inf", "1,5", "krypton", ""):
        refusal = text(f"mars {option.flag}={value}")
        assert (refusal.code, refusal.out) == (2, "")
        assert option.flag in refusal.err
        assert f"from {option.least} to {option.most}" in refusal.err


numbers = st.one_of(
    st.integers(-2, 60).map(str),
    st.floats().map(str),
    st.from_regex(r"[-+]?[0-9]{0,40}\.?[0-9]{0,40}(e-?[0-9]{1,25})?", fullmatch=True),
)
pairs = st.builds("{}:{}".format, st.integers(0, 30) | numbers, numbers)
games = st.sampled_from(["moon", "mars", "moon --dry-mass 1", "mars --dry-mass 7 --fuel 33.3"])


def assert_flown_within_the_tank(flight):
    fuel = [float(row[2]) for row in flight.rows.values()]
    assert (flight.code, flight.err) == (0, "")
    assert flight.result in RESULTS
    assert flight.out.isascii()
    assert fuel == sorted(fuel, reverse=True)
    assert fuel[-1] >= 0


@given(games, st.lists(pairs, max_size=3).map(" ".join) | st.text() | st.text("0123456789:.-e, "))
@example("moon", "--")
def test_any_burns_are_flown_or_refused_in_one_line(text, game, burns):
    flight = text(game, burns)
    if flight.code == 2:
        assert (flight.out, flight.err.count("\n")) == ("", 1)
        assert "--burns" in flight.err
    else:
        assert_flown_within_the_tank(flight)


@given(
    games,
    st.lists(
        st.binary().filter(lambda typed: b"q" not in typed.lower()) | numbers.map(str.encode),
        max_size=20,
    ).map(b"\n".join),
)
def test_any_typing_is_flown_to_a_result(text, game, typed):
    assert_flown_within_the_tank(text(game, typed=typed))


@given(st.lists(st.decimals(-5, 60, places=2), max_size=30))
def test_typed_burns_and_the_same_burns_as_pairs_fly_alike(text, burns):
    typed = "".join(f"{burn}\n" for burn in burns).encode()
    planned = " ".join(f"{time}:{burn}" for time, burn in enumerate(burns, start=1))
    assert text("mars", typed=typed).rows == text("mars", planned).rows
