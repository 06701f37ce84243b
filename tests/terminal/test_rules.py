"""The rules of `text moon` and `text mars`: each constant, and both sides of each limit."""

import pytest

LANDED = "You have successfully landed!"
CRASHED = "You have crashed."
ESCAPED = "The craft has escaped into space."
GENTLE = "4:15 8:15 12:15"
WILD = "1:50 2:30 3:30 4:30"


@pytest.mark.parametrize(
    ("options", "burns", "time", "row"),
    [
        ("moon", "0:22", 1, "970.000 29.422 1478.000 32.969 22.000"),
        ("mars", "", 5, "444.170 -18.610 100.000"),
        ("mars", GENTLE, 5, "459.170 -3.610 85.000"),
        ("mars", GENTLE, 13, "386.298 -3.386 55.000"),
        ("mars --fuel 120", WILD, 2, "518.834 22.556 90.000"),
        ("mars --fuel 120", WILD, 7, "935.784 93.946 0.000"),
    ],
)
def test_the_published_values(text, options, burns, time, row):
    assert text(options, burns).rows[time] == row.split()


def test_the_published_wild_flight_escapes_at_time_8(text):
    flight = text("mars --fuel 120", WILD)
    assert (flight.code, flight.result, max(flight.rows)) == (0, ESCAPED, 8)


def test_the_starts(text):
    assert text("moon").rows[0] == ["1000.000", "30.000", "1500.000", "33.333", "0.000"]
    assert text("mars").rows[0] == ["500.000", "0.000", "100.000"]


@pytest.mark.parametrize(("game", "seconds"), [("moon", 22), ("mars", 16)])
def test_free_fall_crashes_and_a_crash_is_a_result(text, game, seconds):
    flight = text(game, "")
    assert (flight.code, flight.result, max(flight.rows)) == (0, CRASHED, seconds)


@pytest.mark.parametrize(
    ("game", "burns"),
    [("moon", " ".join(f"{time}:50" for time in range(14, 29))), ("mars", "15:20 16:30 17:15")],
)
def test_a_stored_flight_lands(text, game, burns):
    assert text(game, burns).result == LANDED


@pytest.mark.parametrize(
    ("options", "burns", "result", "margin"),
    [
        ("moon --max-burn 300 --altitude 25", "0:266.22", LANDED, "speed was 5.000"),
        ("moon --max-burn 300 --altitude 25", "0:266.21", CRASHED, "5.001; the limit is 5"),
        ("moon --max-burn 300 --altitude 24.999", "0:266.22", CRASHED, "-5.001; the limit is -5"),
        ("mars --gravity 5 --altitude 5", "", LANDED, "speed was 5.000"),
        ("mars --gravity 5.001 --altitude 5", "", CRASHED, "5.001; the limit is 5"),
    ],
)
def test_both_sides_of_the_landing_limits(text, options, burns, result, margin):
    flight = text(options, burns)
    assert flight.result == result
    assert margin in flight.out


@pytest.mark.parametrize(("options", "edge"), [("moon", 30), ("mars --gravity 2", 2)])
def test_a_flight_ends_at_altitude_0_and_not_above(text, options, edge):
    assert max(text(f"{options} --altitude {edge}").rows) == 1
    assert max(text(f"{options} --altitude {edge}.001").rows) == 2


def test_sums_that_drift_in_binary_are_exact(text):
    flight = text("mars --gravity 0.1 --altitude 127.5")
    assert (flight.result, flight.rows[50]) == (LANDED, ["0.000", "-5.000", "100.000"])
    tenths = " ".join(f"{time}:0.1" for time in range(1, 11))
    assert "out of fuel" in text("mars --fuel 1", tenths).out


def test_mars_escapes_only_above_twice_the_starting_altitude(text):
    at, above = (text("mars --gravity 1 --altitude 10", f"1:{burn}") for burn in (13, 13.001))
    assert (at.rows[2][0], max(at.rows)) == ("20.000", 3)
    assert (above.result, max(above.rows)) == (ESCAPED, 2)


def test_the_moon_has_no_ceiling_and_no_impact_time_while_rising(text):
    flight = text("moon", " ".join(f"{time}:50" for time in range(30)))
    assert max(float(row[0]) for row in flight.rows.values()) > 3000
    assert (flight.result, flight.rows[30][1], flight.rows[30][3]) == (CRASHED, "-71.340", "-")


def test_the_wildest_options_still_end(text):
    flight = text("moon --gravity 0.1 --fuel 100000 --max-burn 100000 --dry-mass 1", "0:99999 1:1")
    assert (flight.result, max(flight.rows)) == (ESCAPED, 10_000)


@pytest.mark.parametrize(
    ("options", "burn", "fuel", "notice"),
    [
        ("moon", "50", "1450.000", None),
        ("moon", "50.001", "1450.000", "Burn clamped to 50: the range is 0 to 50."),
        ("mars", "30", "70.000", None),
        ("mars", "30.001", "70.000", "Burn clamped to 30: the range is 0 to 30."),
        ("mars", "0", "100.000", None),
        ("mars", "-0.001", "100.000", "Burn clamped to 0: the range is 0 to 30."),
        ("mars --max-burn 40", "1e99", "60.000", "Burn clamped to 40: the range is 0 to 40."),
        ("mars --fuel 12.5", "12.5", "0.000", None),
        ("mars --fuel 12.5", "13", "0.000", "Burn clamped to 12.5, the fuel that was left."),
    ],
)
def test_a_burn_is_clamped_with_a_notice(text, options, burn, fuel, notice):
    flight = text(options, f"1:{burn}")
    assert flight.rows[2][2] == fuel
    assert [line for line in flight.out.splitlines() if "clamped" in line] == [notice] * bool(
        notice
    )


def test_only_mars_says_out_of_fuel_and_only_once(text):
    assert text("mars --fuel 10", "1:10 2:10").out.count("out of fuel") == 1
    assert "out of fuel" not in text("mars --fuel 10", "1:9.999").out
    assert "out of fuel" not in text("moon --fuel 10", "1:10").out


def test_a_lighter_craft_brakes_harder_but_falls_no_slower(text):
    rows = text("mars --gravity 10 --dry-mass 20", "1:30 2:9").rows
    assert rows[2][1] == "10.000"  # a full craft: -20 + 30
    assert rows[3][1] == "12.000"  # 9 brakes by 9 x 120 / 90
    assert rows[4][1] == "2.000"


@pytest.mark.parametrize(("gravity", "speed"), [("venus", "-8.870"), ("Neptune", "-11.150")])
def test_gravity_can_be_a_bodys_name(text, gravity, speed):
    assert text(f"mars --gravity {gravity}").rows[1][1] == speed


def test_options_do_not_outlive_their_flight(text):
    before = text("mars").out
    text("mars --gravity 9 --fuel 5 --altitude 70")
    assert text("mars").out == before
