"""Makes the mutants, with cosmic-ray's operators."""

import re

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.operators.operator import Operator
from cosmic_ray.operators.provider import OperatorProvider

from tools.mutation.mutant import Mutant

# Bit operations and identity tests on floats fail at once or mean nothing here, so they would only
# pad the score. The variable operators need configuring by hand.
_LEFT_OUT = re.compile(r"(Shift|Bit[A-Za-z]+|Invert|[qtE]_Is|[qtE]_IsNot)$|^Variable")
_CONSTANT_COMPARISON_OR_SIGN = re.compile(r"Number|Nudge|Comparison|Add_Sub|Sub_Add|USub|True")
_ANNOTATED = ("tfpdef", "annassign", "funcdef")
_FRAGMENTS = ("trailer", "arglist")  # such as [1], which says little on its own


class Nudge(Operator):
    """For rules.py: cosmic-ray moves a number by a whole 1, and never changes a text."""

    def mutation_positions(self, node):
        if node.type == "number" or (node.type == "string" and node.parent.type == "expr_stmt"):
            yield from [(node.start_pos, node.end_pos)] * 2

    def mutate(self, node, index):
        if node.type == "number":
            node.value = str(round(float(node.value) + (0.01, -0.01)[index], 2))
        else:
            node.value = (node.value.lower(), node.value[:-2] + '"')[index]
        return node

    @classmethod
    def examples(cls):
        return ()


def mutants_of(path):
    """Every mutant of one file, in the order of its lines."""
    source = path.read_text(encoding="utf-8")
    core = OperatorProvider()
    operators = [core[name]() for name in core if not _LEFT_OUT.search(name)]
    if path.name == "rules.py":
        operators.append(Nudge())
    for number, node in enumerate(ast_nodes(get_ast(source))):
        if _is_code(node):
            for operator in operators:
                for index, _ in enumerate(operator.mutation_positions(node)):
                    yield _mutate(path, source, number, operator, index)


def _mutate(path, source, number, operator, index):
    """Change node `number` of a fresh tree, since operators alter the tree that they are given."""
    tree = get_ast(source)
    node = list(ast_nodes(tree))[number]
    parent, line = node.parent, node.start_pos[0]
    slot = next(slot for slot, child in enumerate(parent.children) if child is node)
    shown = node
    while not hasattr(shown, "children") or shown.type in _FRAGMENTS:
        shown = shown.parent
    before = _text(shown)
    changed = operator.mutate(node, index)
    parent.children[slot : slot + 1] = [] if changed is None else [changed]
    after = _text(shown) if changed else "nothing"
    is_rule = _CONSTANT_COMPARISON_OR_SIGN.search(type(operator).__name__) is not None
    return Mutant(path, tree.get_code(), line, _place(path, parent), before, after, is_rule)


def _is_code(node):
    """Annotations never run, and the bare * of a signature is no multiplication."""
    if node == "*" and node.parent.type == "parameters":
        return False
    while node.parent is not None:
        if node.parent.type in _ANNOTATED and node.get_previous_sibling() in (":", "->"):
            return node.type == "suite"
        node = node.parent
    return True


def _place(path, node):
    function = node if node.type == "funcdef" else node.search_ancestor("funcdef")
    return path.stem + (f".{function.name.value}" if function else "")


def _text(node):
    """A node's first statement on one line, without comments."""
    code = re.sub(r"#.*", "", node.get_code()).strip()
    return " ".join(code.split(":\n")[0].split()).replace("[ ", "[")
