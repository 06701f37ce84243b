"""uml/ describes the code as it is. None of this needs PlantUML."""

import re
import tomllib

import pytest
from PIL import Image

from tools.uml.diagrams import read_diagrams
from tools.uml.pictures import is_drawn_from, picture_of
from tools.uml.source import Source
from tools.uml.stale import stale_lines
from tools.uml.update import ROOT

UML = ROOT / "uml"
SOURCE = Source(ROOT / "moonlander")
DIAGRAMS = {diagram.path.stem: diagram for diagram in read_diagrams(UML, SOURCE)}
DESIGN = (UML / "README.md").read_text("utf-8")
LONGEST_SIDE = 1500  # pixels; beyond this, text on a printed page is under 5 points


@pytest.fixture(params=DIAGRAMS)
def diagram(request):
    return DIAGRAMS[request.param]


def test_classes_members_and_signatures_are_those_of_the_code(diagram):
    assert diagram.text == diagram.current_text(SOURCE), "run: make uml"


def test_what_is_written_by_hand_is_still_true(diagram):
    assert stale_lines(diagram, SOURCE) == []


def test_the_picture_was_drawn_from_this_source(diagram):
    assert is_drawn_from(picture_of(diagram), diagram.text), "run: make uml"


def test_the_picture_fits_a_page(diagram):
    with Image.open(picture_of(diagram)) as picture:
        picture.load()
        assert max(picture.size) <= LONGEST_SIDE, "move some files to another diagram"


def test_the_assignments_diagram_has_its_six_classes_in_the_courses_notation():
    text = DIAGRAMS["assignment"].text
    names = re.findall(r"^class (\w+)", text, re.MULTILINE)
    assert sorted(names) == ["Game", "Ground", "Lander", "Point", "Thrusters", "Velocity"]
    lines = {line.strip() for line in text.splitlines()}
    assert {"-x : float", "+addX(dx : float) : void", 'Game "1" *-- "1" Lander'} <= lines


def test_only_the_graded_diagrams_are_outside_extras():
    graded = {name for name, diagram in DIAGRAMS.items() if diagram.path.parent == UML}
    assert graded == {"assignment", "drawing", "flight-states", "frame", "geometry", "layers"}


def test_an_attribute_has_a_plus_only_if_nothing_can_write_to_it(diagram):
    for heading, members in re.findall(r"^class (.*) \{\n((?: .*\n)*)", diagram.text, re.MULTILINE):
        public = re.findall(r"^  (?:\{field\} )?(\+\w+(?: : .*)?)$", members, re.MULTILINE)
        writable = [line for line in public if not line.endswith("{readOnly}")]
        assert "<<value>>" in heading or writable == [], heading


def test_every_screen_is_in_the_stacks_diagram():
    screens = {it.name for it in SOURCE.find("Screen").descendants() if not it.descendants()}
    targets = re.findall(r"-> ([A-Z]\w+)", DIAGRAMS["screen-stack"].text)
    assert set(targets) == screens


def test_the_layers_are_those_that_the_linter_enforces():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    contracts = settings["tool"]["importlinter"]["contracts"]
    (layers,) = [contract["layers"] for contract in contracts if "layers" in contract]
    drawn = re.findall(r'"\*\*(\w+)', DIAGRAMS["layers"].text)
    assert drawn == [*re.findall(r"\w+", " ".join(layers)), "errors"]
    assert set(drawn) == {re.split("[/.]", path)[0] for path in SOURCE.modules if path[0] != "_"}


def test_the_design_document_has_the_courses_seven_headings():
    assert re.findall(r"^## (.*)", DESIGN, re.MULTILINE) == [
        "Problem description",
        "Design overview",
        "Interface design",
        "Algorithms",
        "Data structures",
        "File format",
        "Error handling",
    ]


def test_the_design_document_shows_every_picture_and_no_picture_lacks_a_source():
    linked = {UML / link for link in re.findall(r"\(([\w/-]+\.png)\)", DESIGN)}
    assert linked == set(map(picture_of, DIAGRAMS.values())) == set(UML.rglob("*.png"))


def test_every_link_in_the_design_document_leads_somewhere():
    links = re.findall(r"\]\((.*?)\)", DESIGN)
    assert [link for link in links if not (UML / link).exists()] == []


def test_the_design_document_names_only_classes_that_exist():
    names = set(re.findall(r"`([A-Z]\w+)`", DESIGN))
    unknown = {name for name in names if not SOURCE.find(name)}
    assert unknown == {"TypeError", "ValueError", "RuntimeError"}
