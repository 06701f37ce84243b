"""`make uml` follows the code, on a small project and with a stand-in for PlantUML."""

import pytest
from PIL import Image

from tools.uml.update import update

CRAFT = """
class Tank:
    def __init__(self, fuel: int = 5) -> None:
        self._fuel = fuel
    def burn(self, amount: int, *, gently: bool) -> None: ...

class Craft:
    def __init__(self) -> None:
        self.tank = Tank()
    @property
    def mass(self) -> float: ...
    @classmethod
    def load(cls, name: str) -> "Craft": ...
    def _steer(self) -> None: ...
"""
DIAGRAMS = {
    "craft": '\' shows: craft/\nCraft "1" *-- "1" Tank',
    "hills": "' shows: craft/hills.py",
    "sequence": "participant Craft\nCraft -> Tank : burn(amount)\nnote left : after steer()",
}


class Project:
    def __init__(self, root):
        self.root = root
        self.drawn = []
        self.write("moonlander/craft/craft.py", CRAFT)
        self.write("moonlander/craft/hills.py", "class Hill: ...")
        for name, text in DIAGRAMS.items():
            self.write(f"uml/{name}.puml", f"@startuml\n{text}\n@enduml\n")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def edit(self, old, new):
        self.write("moonlander/craft/craft.py", CRAFT.replace(old, new))

    def diagram(self, name):
        return (self.root / f"uml/{name}.puml").read_text()

    def update(self):
        self.drawn = []
        return update(self.root, self._render)

    def _render(self, paths):
        for path in paths:
            Image.new("1", (1, 1)).save(path.with_suffix(".png"))
            self.drawn.append(path.stem)


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path)
    assert project.update() == []
    return project


def test_boxes_are_in_the_courses_notation(project):
    assert project.diagram("craft").split("\n\n")[-2:] == [
        "class Tank {\n"
        "  -fuel : int\n"
        "  +Tank(fuel : int = 5)\n"
        "  +burn(amount : int, *, gently : bool) : void\n"
        "}",
        "class Craft {\n"
        "  +tank : Tank\n"
        "  +mass : float {readOnly}\n"
        "  +Craft()\n"
        "  {static} +load(name : str) : Craft\n"
        "  -steer() : void\n"
        "}\n"
        "@enduml\n",
    ]


def test_nothing_is_drawn_when_no_box_changed(project):
    project.edit("...", "pass")
    assert (project.update(), project.drawn) == ([], [])


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("amount: int", "amount: float", "+burn(amount : float, "),
        ("= 5", "= 6", "+Tank(fuel : int = 6)"),
        ("self._fuel", "self.fuel", "+fuel : int"),
        ("mass(self) -> float", "mass(self) -> int", "+mass : int"),
        ("class Craft:", "class Craft(Tank):", "Tank <|-- Craft"),
        ("class Tank:", "class Leg(NamedTuple): ...\nclass Tank:", "class Leg <<value>>"),
        ("class Tank:", "@dataclass(frozen=True)\nclass Tank:", "class Tank <<value>>"),
    ],
)
def test_a_change_in_the_code_redraws_only_its_own_diagram(project, old, new, shown):
    project.edit(old, new)
    assert (project.update(), project.drawn) == ([], ["craft"])
    assert shown in project.diagram("craft")


def test_a_source_that_was_edited_by_hand_is_drawn_again(project):
    project.write("uml/sequence.puml", project.diagram("sequence").replace("after", "before"))
    project.update()
    assert project.drawn == ["sequence"]


def test_a_new_file_joins_its_package_and_a_new_package_gets_a_diagram(project):
    project.write("moonlander/craft/legs.py", "class Leg: ...")
    project.write("moonlander/sky/stars.py", "class Star: ...")
    assert (project.update(), project.drawn) == ([], ["craft", "sky"])
    assert "class Leg" in project.diagram("craft")
    assert "class Star" in project.diagram("extras/sky")
    assert "class Hill" not in project.diagram("craft")


def test_the_extras_show_a_private_method_only_if_it_is_overridden(project):
    stars = """
class Star:
    def _shine(self): ...
    def _spin(self): ...
class Sun(Star):
    def _shine(self): ...
"""
    project.write("moonlander/sky/stars.py", stars)
    project.update()
    assert project.diagram("extras/sky").count("-shine()") == 2
    assert "spin" not in project.diagram("extras/sky")


@pytest.mark.parametrize(
    ("attributes", "count"),
    [
        (": Tank | None = None", "0..1"),
        (": list[Tank] = []", "*"),
        (", self._spare = Tank(), Tank()", "2"),
    ],
)
def test_a_wrong_multiplicity_is_named(project, attributes, count):
    project.edit(" = Tank()", attributes)
    (message,) = project.update()
    assert f"Craft holds {count} of Tank" in message


def test_classes_of_one_name_keep_a_box_each(project):
    project.write("moonlander/craft/spare.py", "class Craft: ...")
    project.update()
    assert "class craft.Craft {" in project.diagram("craft")
    assert "class spare.Craft {" in project.diagram("craft")


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        (
            "Tank",
            "Drum",
            ["craft.puml:3: there is no class Tank", "sequence.puml:3: there is no Tank"],
        ),
        ("= Tank()", "= 0", ["craft.puml:3: Craft holds no Tank"]),
        ("_steer", "_turn", ["sequence.puml:4: there is no steer"]),
        ("    def burn", "def burn", ["sequence.puml:3: Tank has no method burn"]),
    ],
)
def test_each_stale_line_is_named(project, old, new, faults):
    project.edit(old, new)
    assert [": ".join(message.split(": ")[:2]) for message in project.update()] == faults


@pytest.mark.parametrize(
    ("arrow", "fault"),
    [("Hill ..> Tank", "Hill does not use Tank"), ("Hill ..|> Craft", "Hill has no method")],
)
def test_a_false_dependency_or_realisation_is_named(project, arrow, fault):
    project.write("uml/hills.puml", f"@startuml\n' shows: craft/hills.py\n{arrow}\n@enduml\n")
    (message,) = project.update()
    assert fault in message


def test_a_file_that_has_gone_loses_its_boxes_and_is_named(project):
    (project.root / "moonlander/craft/hills.py").unlink()
    assert project.update() == [
        "hills.puml: there is no craft/hills.py",
        "hills.puml: no class is left in it",
    ]
    assert "class Hill" not in project.diagram("hills")
