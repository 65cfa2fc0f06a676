"""Which names a piece of JavaScript declares, and which it takes from outside itself."""

from collections.abc import Iterable, Iterator

from tree_sitter import Node

from doors.assets.joiner.syntax import FUNCTION_DECLARATIONS, FUNCTIONS, fields, text_of, walk

NAMES = {
    "identifier",
    "shorthand_property_identifier",
    "shorthand_property_identifier_pattern",
    "undefined",
}
LISTS_OF_TARGETS = {
    "array_pattern",
    "formal_parameters",
    "object_pattern",
    "parenthesized_expression",
    "rest_pattern",
    "update_expression",
}
FIELD_OF_TARGET = {
    "assignment_expression": "left",
    "assignment_pattern": "left",
    "augmented_assignment_expression": "left",
    "for_in_statement": "left",
    "object_assignment_pattern": "left",
    "pair_pattern": "value",
    "variable_declarator": "name",
}
ASSIGNMENTS = {
    "assignment_expression",
    "augmented_assignment_expression",
    "for_in_statement",
    "update_expression",
}
VAR_SCOPES = FUNCTIONS | {"class_static_block"}
BLOCKS = {"statement_block", "switch_body", "for_statement"}
SCOPES = FUNCTIONS | BLOCKS | {"catch_clause", "class", "for_in_statement"}


def targets(nodes: Iterable[Node]) -> Iterator[Node]:
    """The names that patterns, declarators or assignments give a value to."""
    for node in nodes:
        if node.type in NAMES:
            yield node
        elif node.type in LISTS_OF_TARGETS:
            yield from targets(node.named_children)
        elif node.type in FIELD_OF_TARGET:
            yield from targets(fields(node, FIELD_OF_TARGET[node.type]))


def block_names(statements: Iterable[Node]) -> Iterator[Node]:
    """What the statements declare for their own block, which is everything but `var`."""
    for node in statements:
        if node.type in ("lexical_declaration", "using_declaration"):
            yield from targets(node.named_children)
        elif node.type in FUNCTION_DECLARATIONS or node.type == "class_declaration":
            yield from fields(node, "name")
        elif node.type in ("export_statement", "switch_case", "switch_default"):
            yield from block_names(node.named_children)


def var_names(root: Node) -> Iterator[Node]:
    """What `var` declares at any depth, short of an inner function."""
    if "var" not in text_of(root):
        return
    for node in walk(root, not_into=VAR_SCOPES):
        if node.type == "variable_declaration":
            yield from targets(node.named_children)
        elif node.type == "for_in_statement" and "var" in map(text_of, fields(node, "kind")):
            yield from targets([node])


def declared_by(statement: Node) -> list[Node]:
    return [*block_names([statement]), *var_names(statement)]


def local_names(node: Node) -> Iterator[Node]:
    """The names that exist only inside `node`."""
    if node.type in ("function_expression", "generator_function", "class"):
        yield from fields(node, "name")
    if node.type in FUNCTIONS or node.type == "catch_clause":
        yield from targets(fields(node, "parameter", "parameters"))
    elif node.type in BLOCKS:
        yield from block_names(node.named_children)
        if node.parent and node.parent.type in VAR_SCOPES:
            yield from var_names(node)
    elif node.type == "for_in_statement" and fields(node, "kind"):
        yield from targets([node])


def outer_names(statement: Node) -> Iterator[tuple[Node, bool]]:
    """Each use of a name of the module or of the page, and whether it assigns to the name."""
    assigned: set[Node] = set()
    stack = [(statement, frozenset[str]())]
    while stack:
        node, outside = stack.pop()
        if node.type in NAMES:
            if text_of(node) not in outside:
                yield node, node in assigned
            continue
        if node.type in ASSIGNMENTS:
            assigned.update(targets([node]))
        inside = outside.union(map(text_of, local_names(node))) if node.type in SCOPES else outside
        for child in reversed(node.named_children):
            # In `[key](key) {}` the first `key` is not the parameter.
            stack.append((child, outside if child.type == "computed_property_name" else inside))
