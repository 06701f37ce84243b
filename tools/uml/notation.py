"""Class boxes in the course's notation: `-x : float` and `+addX(dx : float) : void`."""

import ast

from tools.uml.attributes import class_attributes, instance_attributes, type_of_attribute
from tools.uml.source import decorators, is_property, stated

STEREOTYPES = {"Protocol": "interface", "NamedTuple": "value", "Enum": "enumeration"}
_LONGEST_LINE = 58
_LINE_BREAK = r"\n      "


def class_box(owner, label, brief):
    """The lines of PlantUML for a class. A brief box leaves out the private helper methods."""
    stereotype = "".join(f" <<{STEREOTYPES[base]}>>" for base in owner.bases if base in STEREOTYPES)
    if any("frozen=True" in decorator for decorator in decorators(owner.node)):
        stereotype = " <<value>>"
    methods = [
        _operation(method, owner.name)
        for method in owner.methods
        if not (is_property(method) or "overload" in decorators(method))
        and not (brief and _is_helper(method.name, owner))
    ]
    return _box(label + stereotype, _attributes(owner), methods)


def utility_box(label, functions):
    """The lines of PlantUML for the public functions of a module."""
    public = [_operation(function) for function in functions if not function.name.startswith("_")]
    return _box(f"{label} <<utility>>", [], public)


def _is_helper(name, owner):
    """Whether a method is private, and neither overrides nor is overridden."""
    relatives = owner.lineage()[1:] + owner.descendants()
    is_shared = any(method.name == name for it in relatives for method in it.methods)
    return _visible(name).startswith("-") and not is_shared


def _box(heading, attributes, operations):
    # PlantUML would read "(" as an operation, "__" as underlining, "[[" as a link.
    fields = [f"{{field}} {line}" if "(" in line else line for line in attributes]
    members = [
        f"  {line}".replace("__", "~__").replace("[[", "[~[") for line in fields + operations
    ]
    return [f"class {heading} {{", *members, "}"]


def _attributes(owner):
    in_body = class_attributes(owner)
    if "Enum" in owner.bases:
        return list(in_body)
    inherited = {name for parent in owner.lineage()[1:] for name in instance_attributes(parent)}
    own = {name: kind for name, kind in instance_attributes(owner).items() if name not in inherited}
    lines = [
        _typed(_visible(name), kind or type_of_attribute(owner, name))
        for name, kind in (own | in_body).items()
    ]
    return lines + [
        f"{_typed(_visible(method.name), stated(method.returns))} {{readOnly}}"
        for method in owner.methods
        if is_property(method)
    ]


def _operation(function, class_name=None):
    is_static = decorators(function) & {"classmethod", "staticmethod"}
    parameters = list(_parameters(function.args))
    if class_name and "staticmethod" not in decorators(function):
        del parameters[0]
    if function.name == "__init__":
        return _wrapped(f"+{class_name}(", parameters, ")")
    result = stated(function.returns) or "None"
    ending = f") : {'void' if result == 'None' else result}"
    line = _wrapped(f"{_visible(function.name)}(", parameters, ending)
    return f"{{static}} {line}" if is_static else line


def _parameters(arguments):
    positional = arguments.posonlyargs + arguments.args
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    yield from map(_parameter, positional, defaults)
    if arguments.vararg or arguments.kwonlyargs:
        yield "*" + (_parameter(arguments.vararg) if arguments.vararg else "")
    yield from map(_parameter, arguments.kwonlyargs, arguments.kw_defaults)
    if arguments.kwarg:
        yield "~**" + _parameter(arguments.kwarg)


def _parameter(parameter, default=None):
    text = _typed(parameter.arg, stated(parameter.annotation))
    return f"{text} = {ast.unparse(default)}" if default else text


def _wrapped(opening, parameters, ending):
    """A signature, broken between parameters so that the box stays narrow."""
    first, *others = [f"{parameter}," for parameter in parameters[:-1]] + [
        "".join(parameters[-1:]) + ending
    ]
    lines = [opening + first]
    for piece in others:
        if len(lines[-1]) + len(piece) < _LONGEST_LINE:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return _LINE_BREAK.join(lines)


def _typed(name, kind):
    return f"{name} : {kind}" if kind else name


def _visible(name):
    """Python's leading underscore is UML's minus."""
    return f"-{name[1:]}" if name.startswith("_") and not name.endswith("__") else f"+{name}"
