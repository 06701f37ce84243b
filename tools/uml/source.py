"""The package's classes and functions, read with `ast`, so that nothing needs a display."""

import ast
from functools import cached_property


class Source:
    """Every module of a package, by its path in the package, such as "model/game.py"."""

    def __init__(self, package):
        self.modules = {
            path.relative_to(package).as_posix(): ast.parse(path.read_bytes())
            for path in sorted(package.rglob("*.py"))
        }
        self.classes = [
            Class(self, module, node)
            for module, tree in self.modules.items()
            for node in ast.walk(tree)
            if isinstance(node, ast.ClassDef)
        ]

    def functions(self, module):
        """The functions at the top level of a module."""
        return [node for node in self.modules[module].body if isinstance(node, ast.FunctionDef)]

    def find(self, name, among=()):
        """The class called `name` or `module.name`, or None. Those `among` win a tie."""
        return next((it for it in (*among, *self.classes) if name in (it.name, it.long_name)), None)

    @cached_property
    def definitions(self):
        """The name of every class, function, method and variable, less any leading underscore."""
        nodes = [node for tree in self.modules.values() for node in ast.walk(tree)]
        names = [node.name for node in nodes if isinstance(node, ast.ClassDef | ast.FunctionDef)]
        names += [
            node.id
            for node in nodes
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        ]
        return {name.lstrip("_") for name in names}


class Class:
    """One class statement."""

    def __init__(self, source, module, node):
        self.source, self.module, self.node = source, module, node
        self.name = node.name
        self.long_name = f"{module.removesuffix('.py').rpartition('/')[2]}.{node.name}"
        bases = (ast.unparse(base).partition("[")[0].rpartition(".")[2] for base in node.bases)
        self.bases = [base for base in bases if base != "Generic"]
        self.methods = [item for item in node.body if isinstance(item, ast.FunctionDef)]

    def lineage(self):
        """This class, and then its ancestors within the package."""
        parents = [self.source.find(base) for base in self.bases if base != self.name]
        return [self, *(it for parent in parents if parent for it in parent.lineage())]

    def descendants(self):
        """The classes that inherit from this one."""
        return [it for it in self.source.classes if self in it.lineage()[1:]]

    def method(self, name):
        """The method or property of that name, inherited or not, private or not, or None."""
        methods = (method for it in self.lineage() for method in it.methods)
        return next((method for method in methods if method.name in (name, f"_{name}")), None)


def decorators(node):
    """The decorators of a function or a class, as they are written."""
    return {ast.unparse(decorator) for decorator in node.decorator_list}


def is_property(function):
    """Whether a method is read like an attribute."""
    return bool(decorators(function) & {"property", "cached_property"})


def stated(annotation):
    """The type that an annotation states, or "" for none."""
    return ast.unparse(annotation).strip("'") if annotation else ""
