"""`python -m tools.submit`: pack the hand-in. It needs only the standard library, and no git."""

import re
import sys
import tarfile
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
NAME = "moonLander"
ARCHIVE = f"{NAME}.tar"
# These are packed whole. Of anything else that the student added, only the source files are.
CONTENTS = (
    "Makefile",
    "README.md",
    "pyproject.toml",
    "moonlander",
    "tests",
    "tools",
    "uml",
    "docs",
)
SOURCES = (".py", ".pyi", ".md", ".txt", ".toml", ".puml")
CLUTTER = (".*", "*~", "*.pyc", "__pycache__", "*.egg-info")
BUILD_FOLDERS = ("build", "dist", NAME)  # the last is an earlier hand-in, unpacked here
FIELDS = ("Author", "Instructor")


def choose(root, folder=Path()):
    """The files to pack, and the files and folders to leave out, both relative to `root`."""
    packed, left_out = [], []
    for path in sorted((root / folder).iterdir()):
        name = folder / path.name
        if _is_generated(path, name):
            left_out.append(name)
        elif path.is_dir():
            inside, not_inside = choose(root, name)
            packed += inside
            left_out += not_inside if inside else [name]
        elif path.is_file() and (name.parts[0] in CONTENTS or path.suffix.lower() in SOURCES):
            packed.append(name)
        elif str(name) != ARCHIVE:
            left_out.append(name)
    return packed, left_out


def may_replace(path):
    """Whether there is nothing at `path`, or an empty file, or an earlier hand-in."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return True
    if not path.is_file():
        return False
    try:
        with tarfile.open(path, "r:") as archive:
            names = archive.getnames()
    except tarfile.TarError:
        return False
    is_one_folder = all(PurePosixPath(name).parts[:1] == (NAME,) for name in names)
    return is_one_folder and f"{NAME}/Makefile" in names


def pack(root, files):
    """Write the archive, which unpacks into one folder. A failure leaves the last good one."""
    for name in CONTENTS:
        (root / name).stat()  # a hand-in that lacks one of these is an error
    with TemporaryDirectory(prefix=".submit-", dir=root) as folder:
        draft = Path(folder, ARCHIVE)
        with tarfile.open(draft, "w", dereference=True) as archive:
            for name in files:
                archive.add(root / name, f"{NAME}/{name.as_posix()}")
        draft.replace(root / ARCHIVE)


def blank_fields(makefile):
    """The header's fields that have nothing after them, on their own line or the next."""
    return [field for field in FIELDS if not _entry(field, makefile).strip("# \t\n")]


def main(root):
    """Pack, say what was left out and what is still to be filled in, and return the exit code."""
    try:
        if not may_replace(root / ARCHIVE):
            print(f"{root / ARCHIVE} is not an earlier hand-in: move it first.", file=sys.stderr)
            return 2
        files, left_out = choose(root)
        pack(root, files)
    except OSError as error:
        print(f"{ARCHIVE} was not written: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {ARCHIVE}.")
    if added := [name for name in files if name.parts[0] not in CONTENTS]:
        print(f"Also packed: {_listing(added)}")
    if left_out:
        print(f"Left out: {_listing(left_out)}")
    if blank := blank_fields((root / "Makefile").read_text("utf-8-sig", errors="replace")):
        print(f"Reminder: fill in {' and '.join(blank)} at the top of the Makefile, and run again.")
    return 0


def _is_generated(path, name):
    is_clutter = any(fnmatch(path.name, pattern) for pattern in CLUTTER)
    return is_clutter or str(name) in BUILD_FOLDERS or (path / "pyvenv.cfg").exists()


def _listing(names):
    """The names on one line. Every package has a __pycache__, so that is named once."""
    shown = (name.name if name.name == "__pycache__" else name.as_posix() for name in names)
    return ", ".join(dict.fromkeys(shown))


def _entry(field, makefile):
    entry = re.search(rf"^# *{field}:(.*?)^# *\w+:", makefile, re.MULTILINE | re.DOTALL)
    return entry[1] if entry else ""


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")  # for a file name that it cannot encode
    sys.exit(main(ROOT))
