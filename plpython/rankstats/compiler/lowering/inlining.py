"""Turns the returns of a function that is expanded in its caller into assignments."""

import ast
from dataclasses import replace

from rankstats.compiler.ir import (
    Assign,
    Block,
    Break,
    If,
    Return,
    Statement,
    Var,
    never_finishes,
    statements_in,
)

from .source import stop_at


def has_return(statement: Statement) -> bool:
    return any(isinstance(each, Return) for each in statements_in((statement,)))


def assigning(block: Block, results: list[Var], node: ast.AST, in_loop: bool = False) -> Block:
    """With no goto in Python, what follows a return moves into the branches that do not return."""
    place = next((i for i, statement in enumerate(block) if has_return(statement)), None)
    if place is None:
        return block
    before, statement, rest = block[:place], block[place], block[place + 1 :]

    def rewrite(inner: Block, in_loop: bool = in_loop) -> Block:
        return assigning(inner, results, node, in_loop)

    if isinstance(statement, Return):
        pairs = zip(statement.reads, results, strict=True)
        assignments = (Assign((value,), result) for value, result in pairs)
        return (*before, *assignments, *([Break()] if in_loop else []))
    if isinstance(statement, If):
        moved, kept = ((), rest) if in_loop else (rest, ())
        body, orelse = (
            rewrite(branch if never_finishes(branch) else branch + moved)
            for branch in (statement.body, statement.orelse)
        )
        return (*before, replace(statement, body=body, orelse=orelse), *rewrite(kept))
    if in_loop:
        stop_at(node, "a function that returns from a nested loop cannot be inlined")
    return (*before, replace(statement, body=rewrite(statement.body, True), orelse=rewrite(rest)))
