"""Turns what each mutant did into the two figures, and into reasons to fail."""

import re
from typing import NamedTuple

LEAST_CAUGHT = 95  # per cent of all mutants
ACCEPTANCE = "tests/acceptance/"


class Verdict(NamedTuple):
    figures: list[str]
    complaints: list[str]


def read_reasons(page):
    """The reason for each (place, before, after), from rows of | place | code | becomes | why |."""
    rows = re.findall(r"^\| `(.+?)` \| `(.+?)` \| (`.*?`) \| *(\S.*?) \|$", page, re.MULTILINE)
    return {
        (place, before, after): reason
        for place, before, afters, reason in rows
        for after in re.findall(r"`(.+?)`", afters)
    }


def judge(caught_by, reasons):
    """Every changed constant, comparison or sign is a rule mutant, unless a reason clears it."""
    survivors = [mutant for mutant, test in caught_by.items() if test is None]
    suspects = [mutant for mutant in caught_by if mutant.may_change_a_rule]
    missed = [mutant for mutant in suspects if not (caught_by[mutant] or "").startswith(ACCEPTANCE)]
    cleared = [m for m in missed if m.key in reasons and m.path.name != "rules.py"]
    rule_count, caught = len(suspects) - len(cleared), len(caught_by) - len(survivors)
    figures = [
        f"Rule mutants caught by the acceptance suite alone: {len(suspects) - len(missed)} of "
        f"{rule_count}. {len(cleared)} more such changes alter no rule.",
        f"All mutants caught by the whole suite: {caught} of {len(caught_by)}, "
        f"{100 * caught / len(caught_by):.1f}%.",
    ]
    complaints = [f"Acceptance misses {mutant}" for mutant in missed if mutant not in cleared]
    complaints += [f"No reason for survivor {m}" for m in survivors if m.key not in reasons]
    needless = reasons.keys() - {mutant.key for mutant in survivors + missed}
    complaints += [f"A reason is no longer needed: {key}" for key in sorted(needless)]
    if 100 * caught < LEAST_CAUGHT * len(caught_by):
        complaints.append(f"Fewer than {LEAST_CAUGHT}% of all mutants were caught.")
    return Verdict(figures, complaints)
