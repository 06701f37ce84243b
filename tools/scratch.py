"""A throwaway copy of the project, for trying a change without touching the real files."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import cache_from_source
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RULES = "moonlander/model/rules.py"


def copy_project(destination, parts=("moonlander", "tests", "tools"), root=ROOT):
    """Copy these folders, and the settings. Their bytecode comes too, so the copy starts fast."""
    for part in parts:
        shutil.copytree(root / part, destination / part, ignore=shutil.ignore_patterns(".*"))
    shutil.copy(root / "pyproject.toml", destination)


def edit(path, pattern, replacement):
    """Replace the first match of a regular expression, which must be there."""
    text, count = re.subn(
        pattern, lambda _: replacement, path.read_text("utf-8"), count=1, flags=re.MULTILINE
    )
    if not count:
        raise LookupError(f"{path} has nothing like {pattern}")
    path.write_text(text, "utf-8")
    Path(cache_from_source(path)).unlink(missing_ok=True)  # or a quick edit could go unnoticed


def change_rules(project, values):
    """Give constants new values, as an instructor would: one line of rules.py each."""
    for name, value in values.items():
        edit(project / RULES, rf"^{name}\b.*", f"{name} = {value!r}")


def run_python(project, *arguments, **env):
    """Run Python on the project in that folder, whichever one is installed."""
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=project,
        env=os.environ | {"PYTHONPATH": str(project), "PYTHONUTF8": "1"} | env,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=300,  # it only ends a hang
    )
