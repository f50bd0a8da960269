"""The kernels as syntax trees, by name."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from rankstats.errors import RankstatsError


def refuse(node: ast.AST, problem: str) -> NoReturn:
    """Stop the build at a node that `read_library` parsed."""
    raise RankstatsError(f"{getattr(node, 'origin', 'kernels')}: {problem}")


def parameters(function: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in function.args.args]


def names_read(tree: ast.AST) -> list[str]:
    nodes = ast.walk(tree)
    return [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]


def names_assigned(tree: ast.AST) -> set[str]:
    nodes = ast.walk(tree)
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


@dataclass
class Library:
    functions: dict[str, ast.FunctionDef] = field(default_factory=dict)
    constants: dict[str, ast.expr] = field(default_factory=dict)
    imports: dict[str, str] = field(default_factory=dict)  # name -> the statement that binds it
    inline: set[str] = field(default_factory=set)
    expanded: dict[str, ast.FunctionDef] = field(default_factory=dict)  # a cache for expand()

    def forget(self, name: str) -> None:
        self.functions.pop(name, None)
        self.imports.pop(name, None)
        self.inline.discard(name)

    def add(self, node: ast.stmt, replacing: bool) -> None:
        match node:
            case ast.FunctionDef(name=name):
                if name in self.functions and not replacing:
                    refuse(node, f"{name} is defined twice; kernels share one namespace")
                self.forget(name)
                self.functions[name] = node
                if [ast.unparse(decorator) for decorator in node.decorator_list] == ["inline"]:
                    self.inline.add(name)
                    node.decorator_list = []
                if ast.get_docstring(node):
                    node.body = node.body[1:] or [ast.Pass()]
            case ast.Assign(targets=[ast.Name(id=name)]) if name.isupper():
                if name in self.constants:
                    refuse(node, f"{name} is defined twice; kernels share one namespace")
                self.constants[name] = node.value
            case ast.Import():
                for alias in node.names:
                    self.imports[alias.asname or alias.name] = f"import {ast.unparse(alias)}"
            case ast.ImportFrom(level=0, module=str(module)) if "rankstats" not in module:
                for alias in node.names:
                    statement = f"from {module} import {ast.unparse(alias)}"
                    self.imports[alias.asname or alias.name] = statement


def parse(path: Path) -> list[ast.stmt]:
    module = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(module):
        node.__dict__["origin"] = f"{path.name}:{getattr(node, 'lineno', 1)}"
    return module.body


def read_library(kernel_files: Iterable[Path], runtime: Path) -> Library:
    """The kernels, with the definitions in `runtime` in place of their namesakes."""
    library = Library()
    for path in sorted(kernel_files):
        for node in parse(path):
            library.add(node, replacing=False)
    for node in parse(runtime):
        library.add(node, replacing=True)
    # Expanding one kernel inside another is safe only while a name means one thing everywhere.
    for function in library.functions.values():
        for name in names_assigned(function) | set(parameters(function)):
            if name in library.functions or name in library.imports:
                refuse(function, f"the variable {name} hides the function of that name")
    return library
