"""Settings for every test."""

from itertools import count

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

_homes = count()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test touches the user's logbook."""
    folder = tmp_path_factory.getbasetemp() / f"home{next(_homes)}"
    monkeypatch.setenv("MOONLANDER_HOME", str(folder))
    return folder
