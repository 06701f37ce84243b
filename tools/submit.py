"""`make submit`: pack the hand-in. It needs only the standard library, and no git."""

import re
import tarfile
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).parents[1]
NAME = "moonLander"
CONTENTS = ("Makefile", "README.md", "pyproject.toml", "moonlander", "tests", "uml", "docs")
CLUTTER = (".*", "__pycache__", "*.pyc", "*~")
FIELDS = ("Author", "Instructor")


def pack(root):
    """Write the archive, which unpacks into one folder, and return its path."""
    path = root / f"{NAME}.tar"
    draft = path.with_suffix(".part")  # so that a failure leaves the last good archive
    try:
        with tarfile.open(draft, "w", dereference=True) as archive:
            for name in CONTENTS:
                archive.add(root / name, f"{NAME}/{name}", filter=_unless_clutter)
        return draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def blank_fields(makefile):
    """The header's fields that have nothing after them, on their own line or the next."""
    return [field for field in FIELDS if not _entry(field, makefile).strip("# \t\n")]


def _entry(field, makefile):
    entry = re.search(rf"^# *{field}:(.*?)^# *\w+:", makefile, re.MULTILINE | re.DOTALL)
    return entry[1] if entry else ""


def _unless_clutter(member):
    name = PurePosixPath(member.name).name
    return None if any(fnmatch(name, pattern) for pattern in CLUTTER) else member


def main(root):
    """Pack, and remind the student of what is still to be filled in."""
    try:
        print(f"Wrote {pack(root).name}.")
    except OSError as error:
        raise SystemExit(f"{NAME}.tar was not written: {error}") from None
    if blank := blank_fields((root / "Makefile").read_text("utf-8-sig", errors="replace")):
        fields = " and ".join(blank)
        print(f"Reminder: fill in {fields} at the top of the Makefile, then run make submit again.")


if __name__ == "__main__":
    main(ROOT)
