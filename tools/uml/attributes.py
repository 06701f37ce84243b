"""A class's attributes and their types. Where the code states no type, the value shows it."""

import ast
import builtins
import re

from tools.uml.source import is_property, stated


def class_attributes(owner):
    """The types of the names that the class body assigns. "" means unknown."""
    return {
        target.id: stated(annotation) or _type_of(value, owner, None)
        for statement in owner.node.body
        for target, annotation, value in _assignments(statement)
        if target.id != "__slots__"
    }


def instance_attributes(owner, only=None):
    """The types of the names that the methods assign to `self`: all of them, or `only` one."""
    types = {}
    for method in owner.methods:
        for statement in ast.walk(method):
            for target, annotation, value in _assignments(statement):
                is_own = isinstance(target, ast.Attribute) and ast.unparse(target.value) == "self"
                if is_own and only in (None, target.attr) and not types.get(target.attr):
                    types[target.attr] = stated(annotation) or _type_of(value, owner, method)
                    if only:
                        return types  # a later value may be made from this very attribute
    return types


def type_of_attribute(owner, name):
    """The type of an attribute or a property, inherited or not."""
    if (method := owner.method(name)) and method.name == name and is_property(method):
        return stated(method.returns)
    for it in reversed(owner.lineage()):
        if found := class_attributes(it).get(name) or instance_attributes(it, name).get(name):
            return found
    return ""


def _assignments(statement):
    """The target, annotation and value of each name that a statement assigns."""
    if isinstance(statement, ast.AnnAssign):
        yield statement.target, statement.annotation, statement.value
    for target in statement.targets if isinstance(statement, ast.Assign) else ():
        if not isinstance(target, ast.Tuple):
            yield target, None, statement.value
        elif isinstance(statement.value, ast.Tuple):
            for part, value in zip(target.elts, statement.value.elts, strict=False):
                yield part, None, value
        else:
            for index, part in enumerate(target.elts):
                yield part, None, ast.Subscript(statement.value, ast.Constant(index))


def _type_of(value, owner, method):
    match value:
        case ast.Constant(constant) if constant is not None:
            return type(constant).__name__
        case ast.List() | ast.ListComp():
            return "list"
        case ast.Dict() | ast.DictComp():
            return "dict"
        case ast.Tuple():
            return "tuple"
        case ast.Compare() | ast.UnaryOp(ast.Not()):
            return "bool"
        case ast.JoinedStr():
            return "str"
        case ast.IfExp(body=part, orelse=ast.Constant(None)):
            return (kind := _type_of(part, owner, method)) and f"{kind} | None"
        case ast.IfExp(body=first, orelse=second):
            return _type_of(first, owner, method) or _type_of(second, owner, method)
        case ast.UnaryOp(operand=part) | ast.BoolOp(values=[*_, part]):
            return _type_of(part, owner, method)
        case ast.Subscript(holder, ast.Constant(int(index))):  # a field of a named tuple
            holder = _class_of(holder, owner, method)
            return list(class_attributes(holder).values())[index] if holder else ""
        case ast.Name(name):
            return _type_of_name(name, owner, method)
        case ast.Attribute(holder, name):
            holder = _class_of(holder, owner, method)
            return type_of_attribute(holder, name) if holder else ""
        case ast.Call(ast.Attribute(holder, name)):
            holder = _class_of(holder, owner, method)
            called = holder and holder.method(name)
            return stated(called.returns) if called else ""
        case ast.Call(ast.Name("len")):
            return "int"
        case ast.Call(ast.Name("tuple"), [items]):
            item = re.fullmatch(r"\w+\[(\w+)\]", _type_of(items, owner, method))
            return f"tuple[{item[1]}, ...]" if item else "tuple"
        case ast.Call(ast.Name(name)):
            return _result_of(name, owner.source)
    return ""


def _class_of(value, owner, method):
    name = ast.unparse(value)
    if name == "self":
        return owner
    kind = _type_of(value, owner, method).removesuffix(" | None")
    return owner.source.find(name) or owner.source.find(kind)


def _type_of_name(name, owner, method):
    """A parameter's type, or that of a module's constant."""
    for parameter in ast.walk(method.args) if method else ():
        if isinstance(parameter, ast.arg) and parameter.arg == name:
            return stated(parameter.annotation)
    modules = owner.source.modules
    for tree in (modules[owner.module], *modules.values()) if name.isupper() else ():
        for statement in tree.body:
            for target, annotation, value in _assignments(statement):
                if ast.unparse(target) == name:
                    return stated(annotation) or _type_of(value, owner, None)
    return ""


def _result_of(name, source):
    if name[0].isupper() or source.find(name) or isinstance(getattr(builtins, name, None), type):
        return name
    functions = (function for module in source.modules for function in source.functions(module))
    return next((stated(function.returns) for function in functions if function.name == name), "")
