"""Where the logbook lives."""

import os
from pathlib import Path


def data_folder() -> Path:
    """MOONLANDER_HOME, or the system's folder for this user's data. It may not exist yet."""
    if chosen := os.environ.get("MOONLANDER_HOME"):
        return Path(os.path.expanduser(chosen))  # Path's own method raises for an unknown user
    from pyglet.resource import get_data_path

    return Path(get_data_path("moonlander"))
