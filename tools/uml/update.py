"""`make uml`: rewrite the class boxes, render what changed, and name what needs a person."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.uml.diagrams import read_diagrams
from tools.uml.pictures import is_drawn_from, picture_of, shrink_and_stamp
from tools.uml.source import Source
from tools.uml.stale import stale_lines

ROOT = Path(__file__).parents[2]


def run_plantuml(paths):
    """Draw a PNG beside each source."""
    if not (shutil.which("plantuml") and shutil.which("dot")):
        sys.exit("The pictures need plantuml and graphviz: sudo apt install plantuml graphviz")
    print("Drawing", *(path.name for path in paths), flush=True)
    if subprocess.run(["plantuml", "-charset", "UTF-8", *paths]).returncode:
        sys.exit("PlantUML failed, so no picture counts as up to date.")


def update(root, render=run_plantuml):
    """Bring uml/ up to date, and return a message for each thing that must be put right by hand."""
    source = Source(root / "moonlander")
    diagrams = read_diagrams(root / "uml", source)
    texts = {diagram: diagram.current_text(source) for diagram in diagrams}
    for diagram, text in texts.items():
        if text != diagram.text:
            diagram.path.parent.mkdir(exist_ok=True)
            diagram.path.write_text(text, "utf-8")
    changed = [it for it in diagrams if not is_drawn_from(picture_of(it), texts[it])]
    if changed:
        render([diagram.path for diagram in changed])
    for diagram in changed:
        shrink_and_stamp(picture_of(diagram), texts[diagram])
    return [message for diagram in diagrams for message in stale_lines(diagram, source)]


if __name__ == "__main__":
    if messages := update(ROOT):
        sys.exit("\n".join(["These parts of uml/ are written by hand, and are stale:", *messages]))
    print("uml/ is up to date.")
