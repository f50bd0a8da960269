"""A self-contained PL/Python body: a few lines that run, and the definitions that they reach."""

import ast
import inspect
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from textwrap import indent

from rankstats.compiler import ir
from rankstats.compiler.ir import Routine
from rankstats.compiler.primitives import NUMPY_TWINS
from rankstats.functions import text

from .python import Python, takes_lists
from .vectorised import Numpy

RUNTIME_FILES = [
    *sorted((Path(__file__).parents[1] / "runtime").glob("*.py")),
    Path(inspect.getfile(text)),
]

# Globals and SD belong to this version of this function, so an upgrade leaves no stale code.
BODY = """\
global {names}
if not SD:
{definitions}
    SD['loaded'] = True
try:
{statements}
except plpy.Error as error:
    hide_frames(error)
    raise
"""


class WithoutAnnotations(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns, node.body = None, node.body[1:] if ast.get_docstring(node) else node.body
        return self.generic_visit(node)


@cache
def runtime() -> dict[str, str]:
    """The statement that binds each name."""
    found = {}
    for path in RUNTIME_FILES:
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            match node:
                case (
                    ast.FunctionDef(name=name)
                    | ast.ClassDef(name=name)
                    | ast.Assign(targets=[ast.Name(id=name)])
                ):
                    found[name] = ast.unparse(WithoutAnnotations().visit(node))
                case ast.Import(names=aliases) | ast.ImportFrom(names=aliases, level=0):
                    origin = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
                    for alias in aliases:
                        found[alias.asname or alias.name] = f"{origin}import {ast.unparse(alias)}"
    return found


def runtime_reached(code: str) -> dict[str, str]:
    reached: set[str] = set()
    pending = [code]
    while pending:
        names = {
            node.id for node in ast.walk(ast.parse(pending.pop())) if isinstance(node, ast.Name)
        }
        pending += [runtime()[name] for name in names & runtime().keys() - reached]
        reached |= names
    ordered = (each for each in runtime().items() if each[0] in reached)
    # A decorator or a default must be bound before the function that has it.
    return dict(sorted(ordered, key=lambda each: each[1].startswith(("def ", "@"))))


def tidy(lines: Iterable[str]) -> str:
    return ast.unparse(ast.parse("\n".join(lines))).replace("\n\n", "\n")


def python_definitions(routines: list[Routine], on_columns: bool) -> dict[str, str]:
    found: dict[str, str] = {}
    for routine in routines:
        names = ir.unique_names(routine, keep_parameters=False)
        emitters = [Python(names, is_cancellable=on_columns)]
        if on_columns and takes_lists(routine) and routine.source not in NUMPY_TWINS:
            emitters.append(Numpy(names, is_cancellable=True))
        found |= {each.routine_name(routine): tidy(each.definition(routine)) for each in emitters}
    return found


def python_body(name: str, statements: list[str], definitions: dict[str, str]) -> str:
    """The clause from LANGUAGE on."""
    code = tidy(statements)
    support = runtime_reached("\n".join(["hide_frames", code, *definitions.values()]))
    deferred = {key: line for key, line in support.items() if line.split()[1] in ("numpy", "scipy")}
    bound = {"FUNCTION": f"FUNCTION = {name!r}"}
    bound |= {key: line for key, line in support.items() if key not in deferred} | definitions
    if "numpy_problem" in support:
        imports = [f"global {', '.join(deferred)}", *deferred.values()] if deferred else ["pass"]
        bound["import_numpy"] = "def import_numpy():\n" + indent("\n".join(imports), "    ")
    body = BODY.format(
        names=", ".join(bound),
        definitions=indent("\n".join(bound.values()), "    "),
        statements=indent(code, "    "),
    )
    return f"LANGUAGE plpython3u AS $python$\n{body}$python$"
