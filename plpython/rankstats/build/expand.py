"""Expands constants, f-strings and `@inline` kernels, ahead of either edition's code generator.

A call to an inline kernel is expanded when it is

- a statement, and the kernel returns nothing (a check);
- all that a `return` holds, or the whole right side of an assignment; or
- inside an expression, and the kernel is only `if` and `return`.

It stays a call if expanding would evaluate an argument twice or disturb a variable.
"""

import ast
from copy import deepcopy
from functools import reduce
from typing import TypeVar

from .library import Library, names_assigned, names_read, parameters, refuse

Node = TypeVar("Node", bound=ast.AST)


class Substitution(ast.NodeTransformer):
    def __init__(self, values: dict[str, ast.expr]) -> None:
        self.values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return deepcopy(self.values.get(node.id, node))


def substitute(node: Node, values: dict[str, ast.expr]) -> Node:
    result: Node = Substitution(values).visit(deepcopy(node))
    return result


def as_expression(body: list[ast.stmt]) -> ast.expr | None:
    """The value of a block of `if`, `return` and assignment, or None for any other block."""
    match body:
        case [ast.Return(value=value), *_]:
            return value
        case [ast.Assign(targets=[ast.Name(id=name)], value=value), *rest]:
            result = as_expression(rest)
            return result and substitute(result, {name: value})
        case [ast.If(test=test, body=then, orelse=otherwise), *rest]:
            if_true, if_false = as_expression(then + rest), as_expression(otherwise + rest)
            return if_true and if_false and ast.IfExp(test, if_true, if_false)
    return None


def assigning(body: list[ast.stmt], target: ast.Name) -> list[ast.stmt] | None:
    """The block with each `return` as an assignment, or None if one of them is inside a loop."""
    match body:
        case [ast.Return(value=ast.expr() as value), *_]:
            return [ast.Assign([target], value)]
        case [first, *rest] if not has_return(first):
            after = assigning(rest, target)
            return after and [first, *after]
        case [ast.If(test=test, body=then, orelse=otherwise), *rest]:
            if_true, if_false = assigning(then + rest, target), assigning(otherwise + rest, target)
            return if_true and if_false and [ast.If(test, if_true, if_false)]
    return None


def has_return(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.Return) for node in ast.walk(tree))


def is_free_to_repeat(node: ast.expr) -> bool:
    match node:
        case ast.Name() | ast.Constant() | ast.UnaryOp(operand=ast.Constant()) | ast.Tuple():
            return True
    return False


class Expansion(ast.NodeTransformer):
    def __init__(self, library: Library, caller: ast.FunctionDef) -> None:
        self.library = library
        self.taken = names_assigned(caller) | set(parameters(caller))

    def inlined(self, call: ast.expr | None) -> ast.FunctionDef | None:
        """The kernel that `call` names, with the arguments in place of its parameters."""
        match call:
            case ast.Call(func=ast.Name(id=name), args=args) if name in self.library.inline:
                kernel = expand(self.library, name)
                values = dict(zip(parameters(kernel), args, strict=True))
                reads = names_read(kernel)
                if any(reads.count(p) > 1 and not is_free_to_repeat(v) for p, v in values.items()):
                    return None
                if names_assigned(kernel) & {*values, *names_read(call)}:
                    return None
                return substitute(kernel, values)
        return None

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return deepcopy(self.library.constants.get(node.id, node))

    def as_text(self, part: ast.FormattedValue) -> ast.expr:
        value: ast.expr = self.visit(part.value)
        call = ast.Call(ast.Name("str", ast.Load()), [value], [])
        call.__dict__["origin"] = part.__dict__["origin"]
        return call

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        """As a concatenation, which SQL has and every Python version prints alike."""
        parts: list[ast.expr] = []
        for part in node.values:
            if not isinstance(part, ast.FormattedValue):
                parts.append(part)
            elif part.format_spec or part.conversion != -1:
                refuse(node, "an f-string takes plain text only; use show() for a number")
            else:
                parts.append(self.as_text(part))
        return reduce(lambda left, right: ast.BinOp(left, ast.Add(), right), parts)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        kernel = self.inlined(node)
        if kernel and not names_assigned(kernel):
            return as_expression(kernel.body) or node
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        kernel = self.inlined(node.value)
        if kernel and not names_assigned(kernel) and not has_return(kernel):
            return kernel.body
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        kernel = self.inlined(node.value)
        match node.targets:
            case [ast.Name() as target] if kernel and not names_assigned(kernel) & self.taken:
                return assigning(kernel.body, target) or node
        return node

    def visit_Return(self, node: ast.Return) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        kernel = self.inlined(node.value)
        return kernel.body if kernel else node


def expand(library: Library, name: str) -> ast.FunctionDef:
    if name not in library.expanded:
        function = deepcopy(library.functions[name])
        Expansion(library, function).visit(function)
        library.expanded[name] = ast.fix_missing_locations(function)
    return library.expanded[name]
