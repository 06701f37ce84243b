"""Point and Velocity, beyond what the course asks of them, and the arithmetic under both."""

from fractions import Fraction

import pytest

from moonlander import Point, Velocity
from moonlander.geometry.exact import exact_sum

PAIRS = pytest.mark.parametrize("kind", [Point, Velocity])


@PAIRS
def test_a_pair_prints_as_it_is_written(kind):
    assert repr(kind(1, -2.5)) == f"{kind.__name__}(1.0, -2.5)"


@PAIRS
def test_any_real_number_is_taken_as_a_float(kind):
    assert repr(kind(Fraction(1, 4), 2)) == repr(kind(0.25, 2.0))


@PAIRS
def test_a_changeable_pair_is_no_dictionary_key(kind):
    with pytest.raises(TypeError, match="unhashable"):
        hash(kind())


@PAIRS
def test_adding_a_velocity_to_a_copy_leaves_the_original(kind):
    pair = kind(0.1, 0.7)
    twin = pair.copy()
    twin.add(Velocity(0.2, -0.1))
    assert (pair, twin) == (kind(0.1, 0.7), kind(0.3, 0.6))


@PAIRS
def test_a_refused_velocity_changes_neither_axis(kind):
    pair = kind(1, 2)
    with pytest.raises(TypeError, match="must be a Velocity, not Point"):
        pair.add(Point(1, 1))
    with pytest.raises(ValueError, match="out of range"):
        pair.add(Velocity(1, 1e308))
    assert pair == kind(1, 2)


@pytest.mark.parametrize(
    ("amount", "total"),
    [(4.9e-10, 1), (5.1e-10, 1.000000001), (-4.9e-10, 1), (-5.1e-10, 0.999999999)],
)
def test_a_sum_is_rounded_to_nine_decimal_places(amount, total):
    assert exact_sum(1.0, amount) == total


def test_a_sum_is_never_minus_zero():
    assert repr(exact_sum(0.0, -1e-12)) == "0.0"
