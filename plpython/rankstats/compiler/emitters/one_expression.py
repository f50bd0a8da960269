"""The typed tree as one SQL expression, which the planner can inline."""

import ast

from rankstats.compiler import ir
from rankstats.compiler.definitions import quote
from rankstats.compiler.ir import Block, Expr, Var, substitute
from rankstats.compiler.lowering.simplify import merged
from rankstats.compiler.lowering.source import stop_at

from .sql import SqlExpressions

Values = dict[Var, Expr]


def only_assigns(statement: ir.Statement) -> bool:
    return all(isinstance(each, ir.Assign | ir.If) for each in ir.statements_in((statement,)))


def values_after(block: Block, before: Values) -> Values:
    """Of a block that only assigns."""
    values = dict(before)
    for statement in block:
        read = substitute(statement.reads[0], values)
        if statement.writes:
            values[statement.writes] = read
            continue
        if_true, if_false = (
            values_after(statement.body, values),
            values_after(statement.orelse, values),
        )
        for each in dict.fromkeys(ir.variables_written((statement,))):
            values[each] = merged(read, if_true.get(each, each), if_false.get(each, each))
    return values


def as_expression(block: Block, otherwise: Expr | None, values: Values) -> Expr | None:
    """The value of a block of ifs, assignments and returns, with `otherwise` for the rest."""
    match block:
        case [ir.Return([value]), *_]:
            return substitute(value, values)
        case [ir.Raise() | ir.Return([]), *_]:
            return otherwise
        case [first, *rest] if only_assigns(first):
            return as_expression(tuple(rest), otherwise, values_after((first,), values))
        case [ir.If([test], _, body, orelse), *rest]:
            if_true = as_expression((*body, *rest), otherwise, values)
            if_false = as_expression((*orelse, *rest), otherwise, values)
            return if_true and if_false and merged(substitute(test, values), if_true, if_false)
    return None


def one_expression(block: Block, otherwise: Expr | None, node: ast.AST) -> Expr:
    problem = "an inlined function may hold only if, return and assignment"
    return as_expression(block, otherwise, {}) or stop_at(node, problem)


def inlinable(expression: Expr, names: dict[Var, str], public_name: str) -> str:
    """A RETURN body binds its names when it is created, so they need no qualifying."""
    text = SqlExpressions(names, quote(public_name), False, is_shipped=True).sql(expression)
    return "LANGUAGE sql RETURN " + text.replace(" WHEN ", "\n  WHEN ")
