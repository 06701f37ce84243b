"""Whatever a file holds, it is either a sound replay or refused in one short line."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from moonlander.errors import BadInputError
from moonlander.flight.replay.replay import Replay

FIELDS = {"format": 1, "mode": "course", "seed": 7, "keys": [[12, "L"], [9, "LD"]], "fuel": 4}
CLEAN = json.dumps(FIELDS).encode()

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text("LRDl ")
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=6,
)
names = st.sampled_from([*FIELDS, "outcome", "level", "score", "Seed", "note"])


def read_or_refused(data):
    try:
        replay, refusal = Replay.from_json(data), ""
    except BadInputError as error:
        replay, refusal = None, str(error)
    if replay:
        assert Replay.from_json(replay.to_json().encode()) == replay
    else:
        assert refusal.isprintable()
        assert 0 < len(refusal) < 250


@given(st.binary())
def test_any_bytes(data):
    read_or_refused(data)


@settings(max_examples=300)
@given(
    st.integers(0, len(CLEAN)), st.integers(0, 4), st.binary(max_size=3) | st.text('"[]{},:-.e09')
)
def test_any_slip_of_the_hand(place, deleted, typed):
    typed = typed if isinstance(typed, bytes) else typed.encode()
    read_or_refused(CLEAN[:place] + typed + CLEAN[place + deleted :])


@settings(max_examples=300)
@given(names, values)
def test_any_value_in_any_field(name, value):
    read_or_refused(json.dumps(FIELDS | {name: value}).encode())


@given(st.lists(st.lists(scalars, min_size=2, max_size=2), max_size=3))
def test_any_runs(runs):
    read_or_refused(json.dumps(FIELDS | {"keys": runs}).encode())
