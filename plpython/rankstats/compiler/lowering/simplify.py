"""Fewer statements and variables. In PL/pgSQL each costs as much as five operators."""

from collections import Counter
from dataclasses import replace

from rankstats.compiler import ir
from rankstats.compiler.ir import Apply, Assign, Block, Const, Expr, If, Return, Statement, Var
from rankstats.compiler.primitives import AND, CHOICE, OR, apply, choice

REPEATED_OPERATORS = 4  # that SQL may evaluate in place of an assignment
LONGEST_COPIED_RETURN = 16  # in nodes


def simplify(block: Block, parameters: list[Var], is_sql: bool) -> Block:
    while (simpler := Pass(block, parameters, is_sql).block(block)) != block:
        block = simpler
    return block


def is_movable(value: Expr) -> bool:
    return not ir.may_refuse((ir.Do((value,)),))


def is_cheap(value: Expr, repeats: int) -> bool:
    calls = [part.target for part in ir.parts_of(value) if isinstance(part, Apply)]
    is_operators = all(isinstance(each, ir.Primitive) and each.folds for each in calls)
    return is_operators and len(calls) * repeats <= REPEATED_OPERATORS


def most_evaluations(variable: Var, expression: Expr) -> int:
    """Of a choice, only one arm runs."""
    if not isinstance(expression, Apply):
        return int(expression is variable)
    counts = [most_evaluations(variable, each) for each in expression.arguments]
    return counts[0] + max(counts[1:]) if expression.target is CHOICE else sum(counts)


def merged(test: Expr, if_true: Expr, if_false: Expr) -> Expr:
    if if_false == Const(False, ir.BOOL):
        return apply(AND, test, if_true)
    if if_true == Const(True, ir.BOOL):
        return apply(OR, test, if_false)
    return choice(test, if_true, if_false)


class Pass:
    def __init__(self, whole: Block, parameters: list[Var], is_sql: bool) -> None:
        self.reads = ir.count_reads(whole)
        self.writes = Counter([*parameters, *ir.variables_written(whole)])
        self.is_sql = is_sql

    def block(self, block: Block) -> Block:
        """From the end, so that each assignment sees the simplified statements that use it."""
        rest: Block = ()
        for statement in reversed(block):
            rest = self.prepend(ir.with_blocks(statement, self.block), rest)
        return rest

    def prepend(self, first: Statement, rest: Block) -> Block:
        match first, rest:
            case Assign((value,), Var() as target), _ if value is target or (
                self.reads[target] == 0 and is_movable(value)
            ):
                return rest
            case Assign(_, Var() as variable), [Assign((copied,)) as copy, *after] if (
                copied is variable and self.reads[variable] == 1
            ):
                return (replace(first, writes=copy.writes), *after)
            case Assign((value,), Var() as variable), _:
                forwarded = self.forward(variable, value, rest)
                return (first, *rest) if forwarded is None else forwarded
            case If((test,), _, [Assign((a,), target)], [Assign((b,), same)]), _ if target is same:
                return (Assign((merged(test, a, b),), target), *rest)
            case If((test,), _, [Return((a,))], ()), [Return((b,))] if self.is_sql:
                return (Return((merged(test, a, b),)),)
            case If(body=body, orelse=[_, *_] as orelse), _ if ir.never_finishes(body):
                return (replace(first, orelse=()), *orelse, *rest)
            case If(body=body, orelse=orelse), [Return((value,))] if self.ends_in(first, value):
                self.recount(value)
                arms = (arm if ir.never_finishes(arm) else arm + rest for arm in (body, orelse))
                return (If(first.reads, None, *arms),)
        return (first, *rest)

    def ends_in(self, statement: Statement, value: Expr) -> bool:
        """Whether a copy of the return in each arm would absorb the arm's last assignment."""
        last = statement.body[-1] if statement.body else None
        if isinstance(last, If):
            return self.ends_in(last, value)
        is_short = len(list(ir.parts_of(value))) <= LONGEST_COPIED_RETURN
        return is_short and isinstance(last, Assign) and last.writes in ir.variables_read(value)

    def recount(self, copied: Expr, times: int = 1) -> None:
        for variable in ir.variables_read(copied):
            self.reads[variable] += times

    def forward(self, variable: Var, value: Expr, rest: Block) -> Block | None:
        """`rest` with the value in place of the variable, where that is the same and no slower."""
        counts = [statement.read_counts[variable] for statement in rest]
        uses = sum(counts)
        is_last = len(rest) == 1 and isinstance(rest[0], Return)
        if not is_last and (self.writes[variable] > 1 or uses != self.reads[variable]):
            return None
        end = max((place + 1 for place, count in enumerate(counts) if count), default=0)
        span = rest[:end]
        # The last user reads before it writes, unless it reads in a block of its own.
        is_read_first = span and not ir.count_reads(span[-1].body + span[-1].orelse)[variable]
        changed = ir.variables_written(span[:-1] if is_read_first else span)
        if set(changed) & set(ir.variables_read(value)):
            return None
        if isinstance(value, Apply):
            if value.type == ir.RECORD:  # SQL knows the fields of a variable, but not of a call
                return None
            loops = (each for each in ir.statements_in(span) if isinstance(each, ir.Loop))
            if not is_movable(value) or any(ir.count_reads(each.body)[variable] for each in loops):
                return None
            reads = [x for each in ir.statements_in(span) for x in each.reads]
            repeats = sum(most_evaluations(variable, each) for each in reads) - 1
            is_free = uses == 2 and repeats == 0
            if uses > 1 and not (self.is_sql and (is_free or is_cheap(value, repeats))):
                return None
        self.recount(value, uses - 1)
        return ir.substitute_in(span, {variable: value}) + rest[end:]
