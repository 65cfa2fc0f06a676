"""Modules together: their order, and the faults that only show when they share one scope."""

from collections.abc import Callable

from doors.assets.joiner.module import Module, SourceError, analyse


def in_order(entry: str, read: Callable[[str], str]) -> dict[str, Module]:
    """`entry` and all it imports, each after its own imports, which is how a browser runs them."""
    ordered: dict[str, Module] = {}

    def visit(module: Module, importers: tuple[str, ...]) -> None:
        chain = (*importers, module.name)
        for wanted in module.imports:
            if wanted.source in chain:
                cycle = " -> ".join((*chain, wanted.source))
                raise module.fault(wanted.line, f"imports form a cycle, {cycle}")
            if wanted.source not in ordered:
                try:
                    text = read(wanted.source)
                except SourceError as error:
                    raise module.fault(wanted.line, str(error)) from None
                visit(analyse(wanted.source, text), chain)
        ordered[module.name] = module

    visit(analyse(entry, read(entry)), ())
    return ordered


def join(modules: dict[str, Module]) -> str:
    owners = owners_of_names(modules)
    for module in modules.values():
        check_imports(module, modules)
        check_uses(module, owners)
    return "\n".join(f"// ---- {name} ----\n\n{module.body}\n" for name, module in modules.items())


def owners_of_names(modules: dict[str, Module]) -> dict[str, Module]:
    owners: dict[str, Module] = {}
    for module in modules.values():
        for name, line in module.declares.items():
            owner = owners.setdefault(name, module)
            if owner is not module:
                cause = f"this and {module.name}:{line} both declare {name}"
                raise owner.fault(owner.declares[name], cause)
    return owners


def check_imports(module: Module, modules: dict[str, Module]) -> None:
    for wanted in module.imports:
        for name in wanted.names:
            if name not in modules[wanted.source].exports:
                raise module.fault(wanted.line, f"{wanted.source} does not export {name}")
            if name in module.assigns:
                raise module.fault(module.assigns[name], f"assigns to {name}, which is an import")


def check_uses(module: Module, owners: dict[str, Module]) -> None:
    imported = {name for wanted in module.imports for name in wanted.names}
    for name, line in module.uses.items():
        owner = owners.get(name, module)
        if owner is not module and name not in imported:
            there = f"{owner.name}:{owner.declares[name]}"
            raise module.fault(line, f"{name} would mean the one at {there}; import or rename that")
