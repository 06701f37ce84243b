"""The diagrams in uml/, and which classes each one shows.

A class diagram has a line such as `' shows: flight/ flight/route.py`. A file brings its classes.
A folder brings those of its files that no diagram names, so a new class always has a place.
A line `' functions: drawing/helpers.py` adds a box of that module's public functions.
The diagrams in uml/extras/ leave out private methods, except those that a subclass overrides.
"""

import re
from pathlib import PurePosixPath

from tools.uml.notation import STEREOTYPES, class_box, utility_box

EXTRAS = "extras"
GENERATED = "' `make uml` writes everything below this line from the code."
STYLE = (
    "hide circle",
    "hide empty members",
    "skinparam classAttributeIconSize 0",
    "skinparam monochrome true",
    "skinparam shadowing false",
    "skinparam classFontStyle bold",
    "skinparam classFontSize 14",
    "skinparam classAttributeFontSize 12",
    "skinparam nodesep 40",
    "skinparam ranksep 50",
)


class Diagram:
    """A PlantUML source."""

    def __init__(self, path, text):
        self.path, self.text = path, text
        self.by_hand = text.partition(GENERATED)[0].replace("@enduml", "").rstrip()
        self.shows = self._listed("shows")
        self.utilities = {PurePosixPath(file).stem: file for file in self._listed("functions")}
        self.classes = []

    def current_text(self, source):
        """The text, with boxes and inheritance as the code now has them."""
        if not self.shows:
            return self.text
        lines = [self.by_hand, "", GENERATED, *STYLE]
        for label, module in self.utilities.items():
            if module in source.modules:
                lines += "", *utility_box(label, source.functions(module))
        for owner in self.classes:
            label = self._label(owner)
            lines += "", *class_box(owner, label, brief=self.path.parent.name == EXTRAS)
            lines += [f"{base} <|-- {label}" for base in owner.bases if base not in STEREOTYPES]
        return "\n".join([*lines, "@enduml", ""])

    def _listed(self, keyword):
        return " ".join(re.findall(rf"^' {keyword}: (.*)", self.by_hand, re.MULTILINE)).split()

    def _label(self, owner):
        has_namesake = sum(other.name == owner.name for other in self.classes) > 1
        return owner.long_name if has_namesake else owner.name


def read_diagrams(folder, source):
    """Every diagram, with a new one among the extras for each package that has no place."""
    diagrams = [Diagram(path, path.read_text("utf-8")) for path in sorted(folder.rglob("*.puml"))]
    for owner in source.classes:
        package = f"{PurePosixPath(owner.module).parent}/"
        homes = _showing(owner.module, diagrams) or _showing(package, diagrams)
        if not homes:
            homes = [_blank(folder / EXTRAS, package)]
            diagrams += homes
        for diagram in homes:
            diagram.classes.append(owner)
    return diagrams


def _showing(place, diagrams):
    return [diagram for diagram in diagrams if place in diagram.shows]


def _blank(folder, package):
    name = "-".join(PurePosixPath(package).parts) or "moonlander"
    return Diagram(folder / f"{name}.puml", f"@startuml\ntitle {package}\n' shows: {package}\n")
