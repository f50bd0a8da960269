"""How a function is declared. Its DDL, comment, checks and tests all follow from that."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast, get_args

from rankstats.errors import BadInputError
from rankstats.numerics.directives import inline

Function = TypeVar("Function", bound=Callable[..., Any])
Cost = tuple[int, int]  # in the PL/Python and the SQL edition, as the planner counts

MAX_ROWS = 10_000_000
DOUBLE = "double precision"


class Kind(NamedTuple):
    """What an argument may be. It goes in an `Annotated` type."""

    accepts: Callable[..., bool]  # (value, *others), which must be cheap and must never raise
    settle: Callable[..., Any]  # (name, value, *others): raises, or repairs what was not accepted
    others: tuple[str, ...] = ()  # the arguments that it also looks at


@dataclass(frozen=True)
class SqlType:
    """In an `Annotated` type, the name that the signature shows."""

    name: str


class InHalves:
    """In an `Annotated` type, a result that is a multiple of ½, and so can travel as an int."""


class CountsRows:
    """In an `Annotated` type, a column that says how many equal rows were merged into each."""


@inline
def checked(kind: Kind, name: str, value: Any, others: tuple[Any, ...]) -> Any:
    if not kind.accepts(value, *others):
        return kind.settle(name, value, *others)
    return value


def marker(annotation: object, wanted: type) -> Any:
    """The Kind or SqlType in an annotation, or in that of a list's members."""
    if isinstance(annotation, wanted):
        return annotation
    return next(filter(None, (marker(each, wanted) for each in get_args(annotation))), None)


@dataclass(frozen=True, kw_only=True)
class Declaration:
    name: str
    comment: str


@dataclass(frozen=True, kw_only=True)
class Signed(Declaration):
    source: Callable[..., Any]
    cost: Cost
    reports_as: str  # in errors, where an internal function gives the name of its public one
    overload: type | None = None  # what a type variable in the signature stands for

    @property
    def parameters(self) -> dict[str, inspect.Parameter]:
        return {
            name: each.replace(annotation=each.annotation[self.overload])
            if marker(each.annotation, TypeVar)
            else each
            for name, each in inspect.signature(self.source).parameters.items()
        }

    @property
    def public(self) -> dict[str, inspect.Parameter]:
        """The parameters that a caller gives."""
        listed = self.parameters.items()
        return {name: each for name, each in listed if not marker(each.annotation, CountsRows)}

    @property
    def result(self) -> Any:
        return inspect.signature(self.source).return_annotation

    @property
    def kinds(self) -> dict[str, Kind]:
        """In the order of checking, in which an argument follows those that it looks at."""
        found = {name: marker(each.annotation, Kind) for name, each in self.parameters.items()}
        return dict(sorted((x for x in found.items() if x[1]), key=lambda x: len(x[1].others)))


@dataclass(frozen=True, kw_only=True)
class Scalar(Signed):
    """A function of one row. docs/architecture.md says when each of these pays."""

    plpython: bool = True  # False makes it PL/pgSQL in both editions
    inlined: bool = False  # in the SQL edition, as one expression
    # A test of the arguments that it names. It implies every check, and the source opens with it
    # too, so usual input is tested once.
    usual_if: Callable[..., bool] | None = None
    repeats: bool = False  # in PL/Python, a call like the last one reuses its result


@dataclass(frozen=True, kw_only=True)
class Table(Signed):
    """From parallel arrays to rows, or to one composite. `roles.py` has what they may be."""


@dataclass(frozen=True, kw_only=True)
class Prior(Signed):
    """An aggregate of one composite. Its source is given the distinct rows and their counts."""

    rows: type
    parameter: str


@dataclass(frozen=True, kw_only=True)
class Aggregate(Declaration):
    """Its support functions are files in sql/. Types are given by their SQL names."""

    parameters: dict[str, str]
    returns: str
    state: str | dict[str, str]  # a type, or the fields of one
    initial: str | None = None
    supports: dict[str, int]  # the cost of each of step, combine and final that it has
    declared_supports: tuple[str, ...] = ()  # those that are instead scalars, named _NAME_step
    calls: tuple[Callable[..., Any], ...]
    spellings: dict[str, str] = field(default_factory=dict)  # for the files' @marks@


DECLARATIONS: list[Declaration] = []


def call_checked(declaration: Signed, arguments: dict[str, Any]) -> Any:
    if isinstance(declaration, Table):
        from .plain_tables import call_table

        return call_table(declaration, arguments)
    for name, kind in declaration.kinds.items():
        value, others = arguments[name], [arguments[other] for other in kind.others]
        if isinstance(value, list):
            arguments[name] = [
                checked(kind, name, x, tuple(r)) for x, *r in zip(value, *others, strict=True)
            ]
        else:
            arguments[name] = checked(kind, name, value, tuple(others))
    return declaration.source(**arguments)


def overloads(source: Callable[..., Any]) -> tuple[type | None, ...]:
    variables = (marker(each, TypeVar) for each in inspect.get_annotations(source).values())
    return next((each.__constraints__ for each in variables if each), (None,))


def declare(form: type[Signed], **options: Any) -> Callable[[Function], Function]:
    """The first paragraph of the docstring is the comment in the catalog.

    A type variable in the signature declares an overload for each of its types.
    """

    def decorate(source: Function) -> Function:
        name = options.get("name", source.__name__)
        comment = " ".join(inspect.cleandoc(source.__doc__ or "").split("\n\n")[0].split())
        defaults = {"name": name, "reports_as": name, "comment": comment}
        for each in overloads(source):
            declaration = form(source=source, overload=each, **defaults | options)
            DECLARATIONS.append(declaration)

        @wraps(source)
        def function(*given: Any, **named: Any) -> Any:
            bound = inspect.Signature(list(declaration.public.values())).bind(*given, **named)
            bound.apply_defaults()
            try:
                return call_checked(declaration, bound.arguments)
            except BadInputError as error:
                message = f"{declaration.reports_as}: {error.message}"
                raise BadInputError(message, error.hint) from None

        return cast(Function, function)

    return decorate
