"""The typed tree as one SQL expression, which the planner can inline."""

import ast

from rankstats.compiler import ir
from rankstats.compiler.definitions import quote
from rankstats.compiler.ir import Block, Expr, Var, substitute
from rankstats.compiler.lowering.simplify import merged
from rankstats.compiler.lowering.source import stop_at

from .sql import SqlExpressions


def one_expression(block: Block, otherwise: Expr, values: dict[Var, Expr], node: ast.AST) -> Expr:
    """The value of a block of ifs, assignments and returns, with `otherwise` where it has none."""
    match block:
        case [ir.Return([value]), *_]:
            return substitute(value, values)
        case [ir.Raise() | ir.Return([]), *_]:
            return otherwise
        case [ir.Assign([value], Var() as target), *rest]:
            known = values | {target: substitute(value, values)}
            return one_expression(tuple(rest), otherwise, known, node)
        case [ir.If([test], _, body, orelse), *rest]:
            arms = (
                one_expression((*arm, *rest), otherwise, values, node) for arm in (body, orelse)
            )
            return merged(substitute(test, values), *arms)
    stop_at(node, "an inlined function may hold only if, return and assignment")


def inlinable(expression: Expr, names: dict[Var, str], public_name: str) -> str:
    """A RETURN body binds its names when it is created, so they need no qualifying."""
    text = SqlExpressions(names, quote(public_name), False, is_shipped=True).sql(expression)
    return "LANGUAGE sql RETURN " + text.replace(" WHEN ", "\n  WHEN ")
