"""One module: what it imports, declares and uses, and its text less `import` and `export`."""

import posixpath
import re
from dataclasses import dataclass, field
from functools import cache, lru_cache

from tree_sitter import Node, Query, QueryCursor

from doors.assets.joiner import scopes
from doors.assets.joiner.syntax import (
    FUNCTION_DECLARATIONS,
    JAVASCRIPT,
    fields,
    parse,
    text_of,
    walk,
)

# What an HTML parser would not leave alone inside the download's <script>.
BREAKS_HTML = re.compile(r"</script[\s/>]|<!--|\0", re.IGNORECASE)
UNJOINABLE = {
    "[(ERROR) (MISSING) (decorator) (jsx_element) (jsx_self_closing_element)] @at": "syntax error",
    '(meta_property "import") @at': "import.meta would describe the joined script, not this module",
    "(import) @at": "import() would ask for a module that is not published",
    '(call_expression function: (identifier) @at (#eq? @at "eval"))': (
        "eval would see the names of every module"
    ),
    "(program (using_declaration) @at)": "a top-level `using` would outlast its module",
}
NEED_NO_SEMICOLON = FUNCTION_DECLARATIONS | {"class_declaration"}


class SourceError(Exception):
    """A file of a game cannot be used. The message is one line, and names the file."""


@dataclass
class Import:
    source: str
    names: list[str]
    line: int


@dataclass
class Module:
    """Each dict maps a name to the first line where that holds of it."""

    name: str
    text: str
    body: str = ""
    imports: list[Import] = field(default_factory=list)
    exports: set[str] = field(default_factory=set)
    declares: dict[str, int] = field(default_factory=dict)
    uses: dict[str, int] = field(default_factory=dict)
    assigns: dict[str, int] = field(default_factory=dict)

    def fault(self, line: int, cause: str) -> SourceError:
        quoted = self.text.split("\n")[line - 1].strip()[:80]
        return SourceError(f"{self.name}:{line}: {cause}: {quoted}")


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


# Parsing a large game takes a few tenths of a second, and every download joins it.
@lru_cache(maxsize=1024)
def analyse(name: str, text: str) -> Module:
    module, program = Module(name, text), parse(text)
    refuse_unjoinable(module, program)
    for statement in program.named_children:
        if is_import(statement):
            module.imports.append(read_import(module, statement))
        elif statement.type not in ("comment", "hash_bang_line"):
            read_statement(module, statement)
    module.body = without_imports_and_exports(text, program)
    return module


def refuse_unjoinable(module: Module, program: Node) -> None:
    if found := BREAKS_HTML.search(module.text):
        line = module.text.count("\n", 0, found.start()) + 1
        raise module.fault(line, f"{found[0]!r} would break the download's HTML")
    for index, captures in QueryCursor(unjoinable_query()).matches(program):
        raise module.fault(line_of(captures["at"][0]), list(UNJOINABLE.values())[index])
    if program.has_error:
        # A missing semicolon is a hidden node, which no query finds.
        *_, innermost = (node for node in walk(program) if node.has_error)
        raise module.fault(line_of(innermost), "syntax error")


@cache
def unjoinable_query() -> Query:
    return Query(JAVASCRIPT, "\n".join(UNJOINABLE))


def is_import(statement: Node) -> bool:
    """`export { name } from` is one too. It is how a module that has moved keeps its old path."""
    return bool(fields(statement, "source")) and "*" not in (
        each.type for each in statement.children
    )


def read_import(module: Module, statement: Node) -> Import:
    line, parts = line_of(statement), list(walk(statement))
    specifiers = [node for node in parts if node.type.endswith("_specifier")]
    names = [text_of(node) for node in parts if node.type == "identifier"]
    path = text_of(fields(statement, "source")[0])[1:-1]
    if any(fields(specifier, "alias") for specifier in specifiers):
        raise module.fault(line, "renames an import; use its own name")
    if len(names) != len(specifiers) or any(node.type == "import_attribute" for node in parts):
        raise module.fault(line, "import only by name, as in `import { name } from`")
    if not path.startswith(("./", "../")):
        raise module.fault(line, "import from a path that starts with ./ or ../")
    source = posixpath.normpath(posixpath.join(posixpath.dirname(module.name), path))
    if statement.type == "export_statement":
        module.exports.update(names)
    return Import(source, names, line)


def read_statement(module: Module, statement: Node) -> None:
    declared = scopes.declared_by(statement)
    if statement.type == "export_statement":
        declarations = fields(statement, "declaration")
        if not declarations or any(child.type == "default" for child in statement.children):
            cause = "export only a declaration, as in `export const`"
            raise module.fault(line_of(statement), cause)
        module.exports.update(map(text_of, declared))
        statement = declarations[0]
    for node in declared:
        module.declares.setdefault(text_of(node), line_of(node))
    for node, is_assigned in scopes.outer_names(statement):
        module.uses.setdefault(text_of(node), line_of(node))
        if is_assigned:
            module.assigns.setdefault(text_of(node), line_of(node))


def without_imports_and_exports(text: str, program: Node) -> str:
    source = bytearray(text.encode())
    edits: list[tuple[int, int, bytes]] = []
    previous = None
    for statement in program.named_children:
        if is_import(statement) or statement.type == "hash_bang_line":
            end = statement.end_byte + source.startswith(b"\n", statement.end_byte)
            edits += [*semicolon_after(previous), (statement.start_byte, end, b"")]
            previous = None
        elif statement.type == "export_statement":
            (previous,) = fields(statement, "declaration")
            edits.append((statement.start_byte, previous.start_byte, b""))
        elif statement.type != "comment":
            previous = statement
    for start, end, replacement in reversed([*edits, *semicolon_after(previous)]):
        source[start:end] = replacement
    return source.decode().strip()


def semicolon_after(statement: Node | None) -> list[tuple[int, int, bytes]]:
    """The edit that keeps a statement from running on into its new neighbour, if it could."""
    if statement is None or statement.type in NEED_NO_SEMICOLON:
        return []
    *_, last = walk(statement)
    return [] if last.type == ";" else [(last.end_byte, last.end_byte, b";")]
