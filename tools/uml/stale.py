"""Finds what was written by hand in a diagram and is no longer true of the code."""

import ast
import re

from tools.uml.attributes import class_attributes, instance_attributes

_ARROW = re.compile(r'([\w.]+) (?:"[^"]*" )?(\S*[-.]\S*) (?:"([^"]*)" )?([\w.]+)(?: :.*)?')
_MESSAGE = re.compile(r"\w+ -> ([A-Z]\w*)[ +-]*: (\w+)\(.*")
_CODE_NAME = re.compile(r"\b[A-Z]\w+|\b\w+(?=\()")
_PROSE = ("'", "@", "title ", "skinparam ", "rectangle ")  # a rectangle is outside the package


def stale_lines(diagram, source):
    """A message for each stale line, which names the file and the line."""
    fault_in = _fault_in_class_diagram if diagram.shows else _fault_in_names
    messages = [
        f"{diagram.path.name}:{number}: {fault}: {line.strip()}"
        for number, line in enumerate(diagram.by_hand.splitlines(), 1)
        if not line.startswith(_PROSE)
        and (fault := fault_in(line.strip().replace(r"\n", " "), diagram, source))
    ]
    files = [place for place in (*diagram.shows, *diagram.utilities.values()) if place[-1] != "/"]
    messages += [
        f"{diagram.path.name}: there is no {file}" for file in files if file not in source.modules
    ]
    if diagram.shows and not diagram.classes:
        messages.append(f"{diagram.path.name}: no class is left in it")
    return messages


def _fault_in_names(line, diagram, source):
    """Labels are in lower case, so a capital or a bracket marks a name from the code."""
    for name in _CODE_NAME.findall(line):
        if name.lstrip("_") not in source.definitions:
            return f"there is no {name}"
    if message := _MESSAGE.fullmatch(line):
        receiver = source.find(message[1])
        if not (receiver and receiver.method(message[2])):
            return f"{message[1]} has no method {message[2]}"
    return None


def _fault_in_class_diagram(line, diagram, source):
    if not (arrow := _ARROW.fullmatch(line)):
        return None
    left, shaft, drawn_count, right = arrow.groups()
    ends = [source.find(name, diagram.classes) for name in (left, right)]
    for name, end in zip((left, right), ends, strict=True):
        if end is None and name not in diagram.utilities:
            return f"there is no class {name}"
    if "hidden" in shaft or None in ends:
        return None
    return _fault_in_relation(ends[0], shaft, drawn_count, ends[1])


def _fault_in_relation(left, shaft, drawn_count, right):
    """Arrows read from left to right: realises (..|>), uses (..>) or holds (any solid line)."""
    if shaft.endswith("|>"):
        missing = [method.name for method in right.methods if not left.method(method.name)]
        return f"{left.name} has no method {missing[0]}" if missing else None
    if "." in shaft:
        is_used = _mentions(ast.unparse(left.source.modules[left.module]), right)
        return None if is_used else f"{left.name} does not use {right.name}"
    count = _multiplicity(left, right)
    if count == "0":
        return f"{left.name} holds no {right.name}"
    is_right = count == drawn_count or (count, drawn_count) == ("*", "1..*")
    return None if is_right else f"{left.name} holds {count} of {right.name}"


def _multiplicity(owner, held):
    """How many of one class the attributes of another hold: "2", "0..1" or "*"."""
    kinds = [it for it in _held_by(owner) if _mentions(it, held) and not it.startswith("Callable")]
    if any("[" in kind for kind in kinds):
        return "*"
    least = kinds.count(held.name)  # the others are unions, such as "Point | None"
    return str(least) if least == len(kinds) else f"{least}..{len(kinds)}"


def _held_by(owner):
    """The types of a class's attributes, with the unions in its collections spelled out."""
    types = [*class_attributes(owner).values(), *instance_attributes(owner).values()]
    for node in owner.source.modules[owner.module].body:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp):
            alias, meaning = ast.unparse(node.targets[0]), ast.unparse(node.value)
            types = [kind.replace(f"[{alias}]", f"[{meaning}]") for kind in types]
    return types


def _mentions(text, owner):
    return re.search(rf"\b{owner.name}\b", text)
