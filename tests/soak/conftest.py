"""The stress tests are short, unless pytest is given --full-soak."""

import pytest


@pytest.fixture
def length(request):
    """Choose between a short count and a full one."""
    return lambda short, full: full if request.config.getoption("--full-soak") else short


@pytest.fixture
def report(request, capsys):
    """Show a full soak's figures."""

    def show(figures):
        if request.config.getoption("--full-soak"):
            with capsys.disabled():
                print(f"\n{figures}")

    return show
