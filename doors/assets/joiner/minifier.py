"""rjsmin, held to the parser.

rjsmin only drops space and comments, so its work can be checked. It has to be: it misreads nested
template literals, some regular expressions, and class fields without semicolons.
"""

from rjsmin import jsmin
from tree_sitter import Node

from doors.assets.joiner.syntax import parse, text_of, walk


def minify(script: str) -> str:
    return "\n".join(filter(None, map(minify_statement, parse(script).children)))


def minify_statement(statement: Node) -> str:
    minified: str = jsmin(text_of(statement))
    reread = parse(minified)
    # The parser reads `a<!--b` as the standard does, but V8 sees an HTML comment.
    is_sound = not reread.has_error and "<!--" not in minified
    is_same = is_sound and reading(reread.children) == reading([statement])
    return minified if is_same else text_of(statement)


def reading(statements: list[Node]) -> list[tuple[int, int | bytes | None]]:
    """The trees as a list, which is the same for texts that differ only in space and comments."""
    return [
        (node.kind_id, count_parts(node) if node.child_count else node.text)
        for statement in statements
        for node in walk(statement)
    ]


def count_parts(node: Node) -> int:
    return sum(not child.is_extra for child in node.children)
