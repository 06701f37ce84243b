"""One small, deliberate fault in the source."""

from pathlib import Path
from typing import NamedTuple


class Mutant(NamedTuple):
    path: Path  # relative to the project's root
    source: str  # the whole file, with the fault in it
    line: int
    place: str  # the function that holds it, or else the module
    before: str  # the smallest expression around the change
    after: str
    may_change_a_rule: bool  # it alters a constant, a comparison or a sign

    @property
    def key(self):
        """Its name in docs/development/mutation.md, which stays when other lines move."""
        return self.place, self.before, self.after

    def __str__(self):
        return f"{self.path}:{self.line} {self.place}: `{self.before}` becomes `{self.after}`"
