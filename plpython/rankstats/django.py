"""The functions as Django expressions: `wilson_lower` is `WilsonLower`, and so on.

They are found through the search_path, unless the setting RANKSTATS_SCHEMA names their schema.
"""

from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models

from .orm import SAMPLE_SD, Argument, Columns, Routine, record_of, routines


def model_field(kind: str) -> models.Field:
    if kind.endswith("[]"):
        return ArrayField(model_field(kind.removesuffix("[]")))
    return {"double precision": models.FloatField, "bigint": models.BigIntegerField}[kind]()


class RecordField(models.Field):
    """A composite result. It is read as a named tuple, and `name__lower` is one of its fields."""

    def __init__(self, columns: Columns) -> None:
        super().__init__()
        self.columns = columns

    def from_db_value(self, value: Any, *_: Any) -> Any:
        return record_of(self.columns, value)

    def get_transform(self, name: str) -> Any:
        kind = dict(self.columns).get(name)
        return kind and partial(FieldOf, member=name, kind=kind)


class FieldOf(models.Func):
    """One field of a composite."""

    template = '(%(expressions)s)."%(member)s"'

    def __init__(self, composite: Any, member: str, kind: str) -> None:
        super().__init__(composite, member=member, output_field=model_field(kind))


class Row(models.Func):
    """Compares member by member, as keyset paging needs to seek in an index."""

    function = "ROW"
    output_field = models.Field()


class Named(models.Func):
    template = '"%(parameter)s" => %(expressions)s'

    def get_group_by_cols(self) -> Any:
        return self.source_expressions[0].get_group_by_cols()  # this alone is no expression


def expression_of(argument: Argument) -> Any:
    """A string names a column, as everywhere in Django, except where it is an option."""
    name, kind, value, is_named = argument
    if isinstance(value, str) and kind == "text":
        value = models.Value(value)
    elif isinstance(value, list | tuple):
        cast = f"::{kind}" if kind.endswith("[]") else ""
        template = f"ARRAY[%(expressions)s]{cast}"
        value = models.Func(*value, template=template, output_field=models.Field())
    return Named(value, parameter=name, output_field=models.Field()) if is_named else value


class Function(models.Func):
    """Takes its SQL function's arguments, by position or by name."""

    routine: ClassVar[Routine]
    options: ClassVar[tuple[str, ...]] = ("output_field",)  # keywords that are Django's

    def __init__(self, *given: Any, **named: Any) -> None:
        options = {key: named.pop(key) for key in self.options if key in named}
        expressions = [expression_of(each) for each in self.routine.bind(given, named)]
        super().__init__(*[Row(*expressions)] if self.routine.takes_row else expressions, **options)

    def _resolve_output_field(self) -> models.Field:
        fields = self.routine.fields
        return RecordField(fields) if fields else model_field(self.routine.returns)

    def resolve_expression(self, *given: Any, **named: Any) -> Any:
        resolved = super().resolve_expression(*given, **named)
        if (at := self.routine.sample_sd_at) is not None:
            holder = resolved.source_expressions[0] if self.routine.takes_row else resolved
            parts = holder.source_expressions[at].flatten()
            if any(getattr(part, "function", None) == "STDDEV_POP" for part in parts):
                raise ValueError(SAMPLE_SD.format(self.routine.name))
        return resolved

    def as_sql(self, compiler: Any, connection: Any, **context: Any) -> Any:
        name = self.routine.name
        if schema := getattr(settings, "RANKSTATS_SCHEMA", None):
            name = f"{connection.ops.quote_name(schema)}.{name}"
        return super().as_sql(compiler, connection, function=name, **context)

    if TYPE_CHECKING:

        def __getattr__(self, member: str) -> FieldOf: ...


class Aggregate(Function, models.Aggregate):
    options = (*Function.options, "filter", "default")
    empty_result_set_value = None


def class_of(routine: Routine) -> type[Function]:
    name = routine.name.title().replace("_", "")
    members: dict[str, Any] = {"__module__": __name__, "__doc__": routine.usage}
    members |= {"routine": routine, "name": name} if routine.is_aggregate else {"routine": routine}
    for member, kind in routine.fields:
        members[member] = property(partial(FieldOf, member=member, kind=kind))
    return type(name, (Aggregate if routine.is_aggregate else Function,), members)


FUNCTIONS = {each.name: class_of(each) for each in routines() if not each.returns_rows}
globals().update({each.__name__: each for each in FUNCTIONS.values()})

if TYPE_CHECKING:

    def __getattr__(name: str) -> type[Function]: ...


class AverageLowerOf(Function):
    """`average_lower` from raw ratings. Later arguments are its own, from `lowest` on."""

    routine = FUNCTIONS["average_lower"].routine

    def __init__(self, rating: Any, *given: Any, filter: Any = None, **named: Any) -> None:
        summaries = (models.Avg, partial(models.StdDev, sample=True), models.Count)
        super().__init__(*(each(rating, filter=filter) for each in summaries), *given, **named)
