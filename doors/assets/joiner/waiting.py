"""Top-level `await`. Apart, other modules load while one waits; joined, they load after it."""

from collections.abc import Iterable, Iterator

from tree_sitter import Node

from doors.assets.joiner import scopes
from doors.assets.joiner.syntax import (
    FUNCTION_DECLARATIONS,
    FUNCTION_EXPRESSIONS,
    FUNCTIONS,
    fields,
    text_of,
    walk,
)

# Globals that neither change the page nor tell the time.
TIMELESS = {"Array", "Infinity", "Map", "Math", "Number", "Object", "Set", "String", "undefined"}


def awaits(program: Node) -> Iterator[Node]:
    return (node for node in walk(program, not_into=FUNCTIONS) if node.type == "await")


def actions(statements: Iterable[Node]) -> Iterator[Node]:
    """The statements that could do something else if they ran later."""
    constants = set(TIMELESS)
    for statement in statements:
        if not only_defines(statement):
            constants.update(map(text_of, scopes.declared_by(statement)))
            if any(text_of(node) not in constants for node, _ in scopes.outer_names(statement)):
                yield statement


def only_defines(statement: Node) -> bool:
    if statement.type == "class_declaration":
        eager = ("static", "extends", "computed_property_name")
        return not any(node.type in eager for node in walk(statement, not_into=FUNCTIONS))
    values = [value for child in statement.named_children for value in fields(child, "value")]
    return statement.type in FUNCTION_DECLARATIONS or (
        statement.type == "lexical_declaration"
        and bool(values)
        and all(value.type in FUNCTION_EXPRESSIONS for value in values)
    )
