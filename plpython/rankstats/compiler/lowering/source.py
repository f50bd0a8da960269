"""A function's syntax and names. Modules are imported, so Python itself resolves the globals."""

import ast
import builtins
import inspect
import types
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NoReturn, Union, get_args, get_origin

from rankstats.compiler import ir
from rankstats.errors import RankstatsError
from rankstats.functions.times import Timestamp

TYPES: dict[object, ir.Type] = {
    float: ir.FLOAT,
    int: ir.INT,
    bool: ir.BOOL,
    str: ir.TEXT,
    datetime: ir.INSTANT,
    Timestamp: ir.TIMESTAMP,
    date: ir.DATE,
    timedelta: ir.INTERVAL,
    None: ir.VOID,
    NoReturn: ir.VOID,
}


def stop_at(node: ast.AST, problem: str) -> NoReturn:
    raise RankstatsError(f"{vars(node)['origin']}: {problem}")


def type_of(annotation: object) -> ir.Type | None:
    """None for what exists only while compiling: tuples and functions."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated or (origin in (Union, types.UnionType) and parts[1:] == (type(None),)):
        return type_of(parts[0])
    if origin is list and (element := type_of(parts[0])) and not ir.is_list(element):
        return f"{element}[]"
    return TYPES.get(annotation) if origin is None else None


@cache
def definitions_in(path: str) -> dict[int, ast.FunctionDef]:
    """By their first line, which is that of a decorator if there is one."""
    found = {}
    for node in ast.walk(ast.parse(Path(path).read_text(encoding="utf-8"))):
        vars(node)["origin"] = f"{Path(path).name}:{getattr(node, 'lineno', 1)}"
        if isinstance(node, ast.FunctionDef):
            found[min([node.lineno, *(each.lineno for each in node.decorator_list)])] = node
    return found


def syntax_of(function: Callable[..., Any]) -> ast.FunctionDef:
    return definitions_in(function.__code__.co_filename)[function.__code__.co_firstlineno]


def names_bound(nodes: list[ast.AST]) -> Iterator[str]:
    """Once for each binding, and so twice for a name that an inner function may rebind."""
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                yield name
            case ast.FunctionDef(name=name):
                yield name
                for inner in ast.walk(node):
                    yield from inner.names if isinstance(inner, ast.Nonlocal) else ()
            case ast.Lambda() | ast.ListComp() | ast.GeneratorExp():
                pass
            case _:
                yield from names_bound(list(ast.iter_child_nodes(node)))


@dataclass(eq=False)
class Scope:
    """One call of a function, or one comprehension."""

    outer: "Scope | dict[str, Any]"
    bindings: Counter[str]
    values: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, nodes: list[ast.AST], outer: "Scope | dict[str, Any]") -> "Scope":
        bindings = Counter(names_bound(nodes))
        for node in nodes:
            for name in node.names if isinstance(node, ast.Nonlocal) else ():
                del bindings[name]
        return cls(outer, bindings)

    def owner(self, name: str) -> "Scope | dict[str, Any]":
        if name in self.bindings:
            return self
        return self.outer.owner(name) if isinstance(self.outer, Scope) else self.outer


@dataclass(frozen=True, eq=False)
class Closure:
    """A function as the compiler holds it, which is never a value at run time."""

    node: ast.FunctionDef | ast.Lambda
    outer: Scope | dict[str, Any]
    function: Callable[..., Any] | None = None  # unless it is defined inside compiled code

    @classmethod
    def of(cls, function: Callable[..., Any]) -> "Closure":
        names = vars(builtins) | function.__globals__
        cells = [cell.cell_contents for cell in function.__closure__ or ()]
        names |= dict(zip(function.__code__.co_freevars, cells, strict=True))
        return cls(syntax_of(function), names, function)

    @property
    def annotations(self) -> dict[str, Any]:
        if self.function:
            return inspect.get_annotations(self.function)
        returns = getattr(self.node, "returns", None)
        return {"return": None} if returns and ast.unparse(returns) == "None" else {}

    @property
    def statements(self) -> list[ast.stmt]:
        if isinstance(self.node, ast.Lambda):
            statement = ast.Return(self.node.body)
            vars(statement)["origin"] = vars(self.node)["origin"]
            return [statement]
        return self.node.body[1:] if ast.get_docstring(self.node) else self.node.body
