"""A declaration's annotations and defaults, as SQL."""

import inspect
import re
from datetime import timedelta
from typing import Any, get_args

from rankstats.compiler import ir
from rankstats.compiler.definitions import Definition, Parameter, quote
from rankstats.compiler.lowering.source import type_of
from rankstats.compiler.templates import SCHEMA
from rankstats.functions.declare import Signed, SqlType, marker
from rankstats.functions.roles import Key

FORMAL_NAMES = {
    ir.FLOAT: "double precision",
    ir.FLOATS: "double precision[]",
    ir.TIMESTAMP: "timestamp without time zone",
}


def formal(kind: ir.Type) -> str:
    return FORMAL_NAMES.get(kind, kind.replace("pg_catalog.", ""))


def record_in(annotation: Any) -> type | None:
    if isinstance(annotation, type) and hasattr(annotation, "_fields"):
        return annotation
    return next(filter(None, map(record_in, get_args(annotation))), None)


def composite_name(record: type) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", record.__name__).lower()


def sql_type(annotation: Any) -> str:
    if marker(annotation, Key):
        return "anyarray"
    if record := record_in(annotation):
        return f"{SCHEMA}.{composite_name(record)}"
    kind, named = str(type_of(annotation)), marker(annotation, SqlType)
    return named.name + "[]" * (kind == ir.FLOATS) if named else formal(kind)


def fields_of(record: type) -> list[Parameter]:
    """A column of a table's result counts as one of its members."""
    annotations = inspect.get_annotations(record).items()
    return [Parameter(name, sql_type(each).removesuffix("[]")) for name, each in annotations]


def table_of(fields: list[Parameter]) -> str:
    return f"TABLE({', '.join(f'{each.name} {each.type}' for each in fields)})"


def composite(record: type) -> Definition:
    comment = " ".join(str(record.__doc__).split())
    return Definition(
        "TYPE", SCHEMA, composite_name(record), tuple(fields_of(record)), comment=comment
    )


def default_of(parameter: inspect.Parameter) -> str | None:
    match parameter.default:
        case None:
            return "NULL"
        case str(text):
            return quote(text)
        case bool(flag):
            return str(flag).lower()
        case float(number) | int(number):
            return f"{number:.15g}"
        case timedelta() as period:
            return f"'{period.total_seconds():.15g} seconds'"
    return None


def parameters_of(declaration: Signed) -> tuple[Parameter, ...]:
    listed = declaration.public.items()
    return tuple(
        Parameter(name, sql_type(each.annotation), default_of(each)) for name, each in listed
    )


def function(
    name: str,
    parameters: tuple[Parameter, ...],
    returns: str,
    cost: int,
    clause: str,
    is_strict: bool = False,
    **rest: Any,
) -> Definition:
    body = f"IMMUTABLE PARALLEL SAFE {'STRICT ' * is_strict}COST {cost} {clause}"
    return Definition("FUNCTION", SCHEMA, name, parameters, returns, body, **rest)
