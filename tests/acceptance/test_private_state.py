"""No class in the whole package has a public attribute that can be written."""

import ast
from pathlib import Path

import pytest

import moonlander

pytestmark = pytest.mark.rule("encapsulation")

PACKAGE = Path(moonlander.__file__).parent
IMMUTABLE_BASES = {"NamedTuple", "Enum", "IntEnum", "StrEnum", "Flag"}


def writable_attributes(source):
    """Class.name for each public one. Reading the source finds those of any branch or method."""
    classes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ClassDef)]
    return sorted(
        f"{kind.name}.{name}"
        for kind in classes
        for name in {*set_in_the_body(kind), *set_by_methods(kind)}
        if not name.startswith("_")
    )


def set_in_the_body(kind):
    is_frozen = any("frozen=True" in ast.unparse(decorator) for decorator in kind.decorator_list)
    if is_frozen or IMMUTABLE_BASES & {ast.unparse(base) for base in kind.bases}:
        return
    for statement in kind.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            yield from (node.id for node in stored(statement, ast.Name))
            if ast.unparse(statement).startswith("__slots__"):
                yield from ast.literal_eval(statement.value)


def set_by_methods(kind):
    for method in kind.body:
        if isinstance(method, ast.FunctionDef):
            decorators = map(ast.unparse, method.decorator_list)
            if any(name.endswith((".setter", "cached_property")) for name in decorators):
                yield method.name
            for node in stored(method, ast.Attribute):
                if ast.unparse(node.value) in ("self", "cls", kind.name):
                    yield node.attr


def stored(tree, node_type):
    nodes = (node for node in ast.walk(tree) if isinstance(node, node_type))
    return [node for node in nodes if isinstance(node.ctx, ast.Store)]


def test_no_class_in_the_package_has_a_public_writable_attribute():
    sources = [path.read_bytes() for path in sorted(PACKAGE.rglob("*.py"))]
    assert any(b"class Lander" in source for source in sources)
    assert [name for source in sources for name in writable_attributes(source)] == []


@pytest.mark.parametrize(
    "source",
    [
        "class Tank:\n def fill(self): self.fuel = 1",
        "class Tank:\n def fill(self): self._size, self.fuel = 1, 2",
        "class Tank:\n def burn(self): self.fuel -= 1",
        "class Tank:\n fuel = 1",
        "class Tank:\n __slots__ = ('fuel',)",
        "@dataclass\nclass Tank:\n fuel: int",
        "class Tank:\n @fuel.setter\n def fuel(self, fuel): self._fuel = fuel",
        "class Tank:\n @cached_property\n def fuel(self): return 1",
    ],
)
def test_the_check_finds_each_way_to_make_one(source):
    assert writable_attributes(source) == ["Tank.fuel"]
