"""A self-contained PL/Python body: one kernel and just what it calls, defined once a connection."""

import ast
from textwrap import indent

from .expand import expand
from .library import Library, names_read, parameters

# SD belongs to this version of this function, so an upgrade cannot leave stale code running.
# Clearing the traceback keeps Python's frames out of the error's CONTEXT.
BODY = """\
if not SD:
    def load():
{definitions}
        return {name}
    SD['kernel'] = load()
try:
    return SD['kernel']({arguments})
except plpy.Error as error:
    error.__traceback__ = None
    raise
"""


def without_annotations(function: ast.FunctionDef) -> ast.FunctionDef:
    for node in ast.walk(function):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return function


def import_lines(library: Library, used: set[str]) -> list[str]:
    """The standard library at once, numpy and scipy when `need_scipy` asks for them."""
    imports = {name: library.imports[name] for name in sorted(used & library.imports.keys())}
    deferred = [n for n, line in imports.items() if line.split()[1].startswith(("numpy", "scipy"))]
    lines = [line for name, line in imports.items() if name not in deferred]
    if deferred:
        lines += [" = ".join([*deferred, "None"]), "def import_deferred():"]
        lines += [f"    nonlocal {', '.join(deferred)}", *(f"    {imports[n]}" for n in deferred)]
    return lines


def python_body(library: Library, name: str) -> str:
    functions: dict[str, str] = {}
    used: set[str] = set()
    pending = [name]
    while pending:
        function = without_annotations(expand(library, pending.pop()))
        functions[function.name] = ast.unparse(function).replace("\n\n", "\n")
        fresh = set(names_read(function)) - used - {"import_deferred"}
        used |= fresh
        pending += fresh & library.functions.keys()
    lines = import_lines(library, used) + [functions[each] for each in sorted(functions)]
    return BODY.format(
        definitions=indent("\n".join(lines), " " * 8),
        name=name,
        arguments=", ".join(parameters(library.functions[name])),
    )
