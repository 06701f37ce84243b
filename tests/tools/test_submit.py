"""`make submit` packs all that a grader needs, and nothing else."""

import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tools.submit import CONTENTS, ROOT, blank_fields, main

HEADER = "# Program:\n#    Moon Lander\n# Author:{}\n# Instructor:{}\n# Summary:\n#    Land.\n"


@pytest.fixture
def project(tmp_path):
    """A small project with the real one's layout."""
    for name in CONTENTS:
        path = tmp_path / name
        write(path / "kept.txt" if (ROOT / name).is_dir() else path)
    return tmp_path


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def packed(root):
    with tarfile.open(root / "moonLander.tar") as archive:
        return {
            member.name: archive.extractfile(member).read() for member in archive if member.isreg()
        }


def test_a_bare_python_with_no_git_packs_every_source_test_diagram_and_page(tmp_path):
    for name in CONTENTS:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, tmp_path / name)
    command = [sys.executable, "-S", "-m", "tools.submit"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    patterns = "Makefile *.md *.toml */**/*.py tests/**/*.json uml/*.* docs/*.*"
    files = packed(tmp_path)
    for pattern in patterns.split():
        paths = list(tmp_path.glob(pattern))
        assert paths, pattern
        for path in paths:
            assert files[f"moonLander/{path.relative_to(tmp_path).as_posix()}"] == path.read_bytes()


def test_environments_caches_and_earlier_archives_stay_out(project):
    main(project)
    clean = packed(project)
    for name in (
        ".venv/bin/python",
        ".git/HEAD",
        "build/lib/old.py",
        "moonlander.egg-info/PKG-INFO",
        "moonlander/model/__pycache__/game.pyc",
        "tests/.hypothesis/examples",
        "docs/.DS_Store",
        "uml/frame.puml~",
    ):
        write(project / name)
    main(project)
    assert packed(project) == clean


def test_the_students_own_source_is_packed_and_all_else_is_named(project, capsys):
    write(project / "Makefile", HEADER.format(" my name", " their name"))
    own = ["asteroids/rock.py", "comet.py", "docs/sketch.png", "notes.md"]
    others = [".env", "asteroids/rock.wav", "photos/cat.jpg", "taxes.xlsx", "venv/pyvenv.cfg"]
    for name in [*own, *others, "venv/lib/six.py", "tools/__pycache__/a.pyc", "__pycache__/b.pyc"]:
        write(project / name)
    assert main(project) == 0
    names = {name.removeprefix("moonLander/") for name in packed(project)}
    assert {name for name in names if "kept" not in name} - set(CONTENTS) == set(own)
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Also packed: asteroids/rock.py, comet.py, notes.md",
        "Left out: .env, __pycache__, asteroids/rock.wav, photos, taxes.xlsx, venv",
    ]


def another_tar(path):
    with tarfile.open(path, "w") as archive:
        archive.add(path.parent / "README.md", "essay.md")


@pytest.mark.parametrize(
    "make", [lambda path: path.write_text("My essay"), another_tar, Path.mkdir]
)
def test_a_file_that_is_no_hand_in_is_named_and_left_alone(project, capsys, make):
    path = project / "moonLander.tar"
    make(path)
    before = path.stat()
    assert main(project) == 2
    assert "moonLander.tar is not an earlier hand-in" in capsys.readouterr().err
    assert (path.stat().st_size, path.stat().st_mtime_ns) == (before.st_size, before.st_mtime_ns)


def test_an_empty_file_is_replaced_and_its_neighbours_are_not(project):
    write(project / "moonLander.tar")
    write(project / "moonLander.part", "mine")
    assert main(project) == 0
    assert "moonLander/tools/kept.txt" in packed(project)
    assert (project / "moonLander.part").read_text() == "mine"


def test_a_failure_names_its_cause_and_keeps_the_last_archive(project, capsys):
    main(project)
    before = packed(project)
    shutil.rmtree(project / "uml")
    listing = set(project.iterdir())
    assert main(project) == 1
    assert re.search(r"moonLander\.tar was not written: .*uml", capsys.readouterr().err)
    assert (packed(project), set(project.iterdir())) == (before, listing)


@pytest.mark.parametrize(
    ("author", "instructor", "blank"),
    [
        ("\n#", "\n#", ["Author", "Instructor"]),
        ("  \n#   ", "", ["Author", "Instructor"]),
        ("\n#    my name", "\n#", ["Instructor"]),
        ("\n#", " their name\n#", ["Author"]),
        (" my name", "\n#    their name", []),
    ],
)
def test_a_name_counts_beside_its_field_or_under_it(author, instructor, blank):
    assert blank_fields(HEADER.format(author, instructor)) == blank


def test_it_reminds_the_student_only_while_a_field_is_blank(project, capsys):
    write(project / "Makefile", HEADER.format("", ""))
    main(project)
    assert "fill in Author and Instructor" in capsys.readouterr().out
    write(project / "Makefile", HEADER.format(" my name", " their name"))
    main(project)
    assert capsys.readouterr().out == "Wrote moonLander.tar.\n"


def test_the_makefile_opens_with_the_course_header():
    header = (ROOT / "Makefile").read_text("utf-8", errors="replace").partition("\n\n")[0]
    fields = re.findall(r"^# (\w[\w ]*):", header, re.MULTILINE)
    assert fields == ["Program", "Class", "Author", "Instructor", "Summary", "Above and Beyond"]
    assert "Project 07, Moon Lander" in header
