"""The functions as SQLAlchemy expressions, under their SQL names.

They are found through the search_path. `in_schema` gives ones that name their schema.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import array
from sqlalchemy.sql import visitors
from sqlalchemy.sql.expression import Function, Grouping, UnaryExpression
from sqlalchemy.sql.operators import custom_op
from sqlalchemy.types import NullType, TypeEngine, UserDefinedType

from .orm import SAMPLE_SD, Argument, Columns, Routine, record_of, routines

TYPES: dict[str, type[TypeEngine[Any]]] = {
    "double precision": sa.Double,
    "bigint": sa.BigInteger,
    "boolean": sa.Boolean,
}


def column_type(kind: str) -> TypeEngine[Any]:
    """An id has the type that it was given, so it is left to the driver."""
    if kind.endswith("[]"):
        return sa.ARRAY(column_type(kind.removesuffix("[]")))
    return TYPES.get(kind, NullType)()


class Fields(UserDefinedType[Any]):
    """A result whose fields are attributes of the expression, and of any column made from it."""

    cache_ok = True

    def __init__(self, columns: Columns) -> None:
        self.columns = columns

    class comparator_factory(UserDefinedType.Comparator[Any]):
        type: "Fields"

        def __getattr__(self, name: str) -> sa.Label[Any]:
            kind = dict(self.type.columns).get(name)
            if kind is None:
                raise AttributeError(name)
            field = UnaryExpression(
                Grouping(self.expr), modifier=custom_op(f'."{name}"'), type_=column_type(kind)
            )
            return Grouping(field).label(name)  # an index needs the outer parentheses


class Record(Fields):
    """A composite, which is read as a named tuple."""

    cache_ok = True

    def result_processor(self, dialect: Any, coltype: Any) -> Callable[[Any], Any]:
        return partial(record_of, self.columns)


def expression_of(argument: Argument) -> Any:
    name, kind, value, is_named = argument
    if isinstance(value, list | tuple):
        value = sa.cast(array(value), column_type(kind)) if kind.endswith("[]") else array(value)
    elif isinstance(value, timedelta):
        # An index would hold '24:00:00' where a driver sends '1 day', and the two do not match.
        value = sa.func.make_interval(sa.text(f"secs => {value.total_seconds()}"))
    elif not isinstance(value, sa.ClauseElement) and not hasattr(value, "__clause_element__"):
        value = sa.null() if value is None else sa.literal(value)
    return UnaryExpression(value, operator=custom_op(f'"{name}" =>')) if is_named else value


def function_of(routine: Routine, schema: str | None) -> Callable[..., Function[Any]]:
    result = column_type(routine.returns)
    if routine.fields:
        result = (Fields if routine.returns_rows else Record)(routine.fields)

    def call(*given: Any, **named: Any) -> Function[Any]:
        arguments = [expression_of(each) for each in routine.bind(given, named)]
        if routine.sample_sd_at is not None:
            parts = visitors.iterate(arguments[routine.sample_sd_at])
            if any(isinstance(x, Function) and x.name.lower() == "stddev_pop" for x in parts):
                raise ValueError(SAMPLE_SD.format(routine.name))
        if routine.takes_row:
            arguments = [sa.func.row(*arguments)]
        packages = (schema,) if schema else None
        return Function(routine.name, *arguments, type_=result, packagenames=packages)

    call.__name__ = call.__qualname__ = routine.name
    call.__doc__ = routine.usage
    return call


def in_schema(schema: str | None) -> SimpleNamespace:
    """Every function, as an attribute."""
    functions = SimpleNamespace(**{each.name: function_of(each, schema) for each in routines()})

    def average_lower_of(rating: Any, *given: Any, **named: Any) -> Any:
        """`average_lower` from raw ratings. Later arguments are its own, from `lowest` on."""
        summaries = (sa.func.avg, sa.func.stddev_samp, sa.func.count)
        return functions.average_lower(*(each(rating) for each in summaries), *given, **named)

    functions.average_lower_of = average_lower_of
    return functions


globals().update(vars(in_schema(None)))

if TYPE_CHECKING:

    def __getattr__(name: str) -> Callable[..., Function[Any]]: ...
