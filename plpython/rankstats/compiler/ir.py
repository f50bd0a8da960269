"""The typed tree that Python is lowered to, and that every emitter reads."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

# A type is its SQL name, spelled so that no search_path can capture it.
Type = str
FLOAT, INT, BOOL, TEXT = "float", "integer", "boolean", "pg_catalog.text"
FLOATS, INTS, TEXTS = f"{FLOAT}[]", f"{INT}[]", f"{TEXT}[]"
INSTANT, TIMESTAMP, DATE = "timestamp with time zone", "timestamp", "pg_catalog.date"
INTERVAL = "interval"
VOID = "pg_catalog.void"
RECORD = "record"  # the several values that a routine returns


def is_list(kind: Type) -> bool:
    return kind.endswith("[]")


@dataclass(frozen=True, eq=False)
class Primitive:
    """An operation that each target has a spelling for. {0} is its first argument."""

    parameters: tuple[Type, ...]
    returns: Type
    python: str
    sql: str  # {+} is an operator, which the emitter qualifies where it must
    numpy: str = ""  # on whole blocks of rows, where that differs from `python`
    remote: str = ""  # in SQL, where a shard could take the arguments for another type
    folds: bool = False  # whether `python` can be evaluated on constants
    raises: bool = False


@dataclass(eq=False)
class Var:
    name: str
    type: Type


@dataclass(frozen=True)
class Const:
    value: Any
    type: Type


@dataclass(frozen=True)
class Apply:
    target: "Primitive | Routine"
    arguments: tuple["Expr", ...]
    type: Type


Expr = Var | Const | Apply


@dataclass(frozen=True)
class Statement:
    """Its fields are the same for every kind, so that one walk serves them all."""

    reads: tuple[Expr, ...] = ()
    writes: Var | None = None
    body: tuple["Statement", ...] = ()
    orelse: tuple["Statement", ...] = ()

    @cached_property
    def read_counts(self) -> Counter[Var]:
        """With those of its blocks. Changing a list or a sum reads it too."""
        changed = [self.writes] if self.writes and isinstance(self, Store | Collect) else []
        return Counter(variables_read(*self.reads) + changed) + count_reads(self.body + self.orelse)


class Assign(Statement):
    """writes = reads[0]"""


class Store(Statement):
    """writes[reads[0]] = reads[1]"""


class Collect(Statement):
    """Appends reads[0] to a list, or adds it to a sum."""


class Do(Statement):
    """Evaluates reads[0], for the error that it may raise."""


class Raise(Statement):
    """Evaluates reads[0], which always raises."""


class Return(Statement):
    """Of one value, of a composite's fields, or with no reads of NULL."""


class Break(Statement):
    """Leaves the innermost loop, and skips its orelse."""


class If(Statement):
    """if reads[0]: body, else: orelse"""


class Loop(Statement):
    """for writes in reads[0]: body, else: orelse"""


class Rows(Loop):
    """A comprehension's loop. No pass depends on another, so they can all run at once."""


Block = tuple[Statement, ...]


@dataclass(eq=False)
class Routine:
    name: str
    parameters: list[Var]
    returns: Type
    source: Callable[..., Any]
    body: Block = field(default=(), repr=False)
    fields: tuple[Type, ...] = ()  # of a RECORD


def statements_in(block: Block) -> Iterator[Statement]:
    for statement in block:
        yield statement
        yield from statements_in(statement.body + statement.orelse)


def parts_of(*expressions: Expr) -> Iterator[Expr]:
    for expression in expressions:
        yield expression
        if isinstance(expression, Apply):
            yield from parts_of(*expression.arguments)


def expressions_in(block: Block) -> Iterator[Expr]:
    for statement in statements_in(block):
        yield from parts_of(*statement.reads)


def variables_read(*expressions: Expr) -> list[Var]:
    return [part for part in parts_of(*expressions) if isinstance(part, Var)]


def count_reads(block: Block) -> Counter[Var]:
    counts: Counter[Var] = Counter()
    for statement in block:
        counts.update(statement.read_counts)
    return counts


def variables_written(block: Block) -> list[Var]:
    return [each.writes for each in statements_in(block) if each.writes]


def routines_reached(block: Block, found: dict[Routine, None] | None = None) -> list[Routine]:
    found = {} if found is None else found
    for part in expressions_in(block):
        if isinstance(part, Apply) and isinstance(part.target, Routine):
            callee = part.target
            if callee not in found:
                found[callee] = None
                routines_reached(callee.body, found)
    return list(found)


def may_refuse(block: Block) -> bool:
    """Whether it can raise 22023, which no rewrite may skip."""
    return any(
        isinstance(part, Apply) and isinstance(part.target, Primitive) and part.target.raises
        for body in (block, *(routine.body for routine in routines_reached(block)))
        for part in expressions_in(body)
    )


def never_finishes(block: Block) -> bool:
    match block:
        case [*_, Return() | Raise() | Break()]:
            return True
        case [*_, If(body=body, orelse=orelse)]:
            return never_finishes(body) and never_finishes(orelse)
    return False


def with_blocks(statement: Statement, rewrite: Callable[[Block], Block]) -> Statement:
    if not (statement.body or statement.orelse):
        return statement
    return replace(statement, body=rewrite(statement.body), orelse=rewrite(statement.orelse))


def substitute(expression: Expr, values: dict[Var, Expr]) -> Expr:
    if isinstance(expression, Apply):
        arguments = tuple(substitute(each, values) for each in expression.arguments)
        return replace(expression, arguments=arguments)
    return values.get(expression, expression) if isinstance(expression, Var) else expression


def substitute_in(block: Block, values: dict[Var, Expr]) -> Block:
    return tuple(
        replace(
            with_blocks(statement, lambda inner: substitute_in(inner, values)),
            reads=tuple(substitute(each, values) for each in statement.reads),
        )
        if any(variable in statement.read_counts for variable in values)
        else statement
        for statement in block
    )


def unique_names(routine: Routine, keep_parameters: bool) -> dict[Var, str]:
    """The underscore keeps a name clear of every keyword, builtin and public parameter."""
    names = {each: each.name for each in routine.parameters} if keep_parameters else {}
    counts: dict[str, int] = {}
    for variable in dict.fromkeys([*routine.parameters, *variables_written(routine.body)]):
        if variable not in names:
            stem = variable.name.lower().strip("_") or "step"
            counts[stem] = counts.get(stem, 0) + 1
            names[variable] = f"{stem}_" if counts[stem] == 1 else f"{stem}__{counts[stem]}"
    return names
