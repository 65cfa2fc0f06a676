"""JavaScript as a tree. The node types are those of tree-sitter-javascript's grammar."""

from collections.abc import Container, Iterator

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

JAVASCRIPT = Language(tree_sitter_javascript.language())
FUNCTION_DECLARATIONS = {"function_declaration", "generator_function_declaration"}
FUNCTIONS = FUNCTION_DECLARATIONS | {
    "function_expression",
    "generator_function",
    "arrow_function",
    "method_definition",
}


def parse(text: str) -> Node:
    return Parser(JAVASCRIPT).parse(text.encode()).root_node


def text_of(node: Node) -> str:
    return (node.text or b"").decode()


def walk(root: Node, not_into: Container[str] = ()) -> Iterator[Node]:
    """`root` and all under it but comments, in source order."""
    stack = [root]
    while stack:
        node = stack.pop()
        if node.type != "comment":
            yield node
            if node.type not in not_into:
                stack += reversed(node.children)


def fields(node: Node, *names: str) -> list[Node]:
    return [child for name in names for child in node.children_by_field_name(name)]
