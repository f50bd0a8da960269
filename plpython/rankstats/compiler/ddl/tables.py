"""A function from parallel arrays to rows: its model, and the query that unpacks the result."""

import inspect
from dataclasses import dataclass

from rankstats.compiler import ir
from rankstats.compiler.definitions import Definition, Parameter
from rankstats.compiler.lowering.source import type_of
from rankstats.functions.declare import InHalves, Table, marker

from .builder import Builder, template
from .models import Model
from .signatures import SCHEMA, fields_of, formal, function, parameters_of, table_of

ROW_RANGE = [Parameter("first_row", "integer"), Parameter("last_row", "integer")]
IDS_IN_RANGE = (
    "ids[pg_catalog.int4pl(pg_catalog.array_lower(ids, 1), first_row)"
    " : pg_catalog.int4pl(pg_catalog.array_lower(ids, 1), last_row)]"
)


@dataclass(frozen=True)
class Output:
    """One result of a model: a column, or a count that every row shares."""

    name: str
    annotation: object
    is_python: bool

    @property
    def is_column(self) -> bool:
        return ir.is_list(str(type_of(self.annotation)))

    @property
    def is_in_halves(self) -> bool:
        return self.is_python and self.is_column and marker(self.annotation, InHalves) is not None

    def parameter(self) -> Parameter:
        if self.is_python:
            return Parameter(self.name, "text" if self.is_column else "bigint")
        return Parameter(self.name, formal(str(type_of(self.annotation))))

    def cells(self) -> str:
        """PL/Python gives the literals of `runtime/literals.py`, and PL/pgSQL NaN for NULL."""
        if not self.is_column:
            return self.name
        if not self.is_python:
            return f"pg_catalog.unnest(pg_catalog.array_replace({self.name}, 'NaN', NULL))"
        if self.is_in_halves:
            return f"pg_catalog.float8mul(pg_catalog.unnest({self.name}::integer[]), 0.5)"
        return f"pg_catalog.unnest({self.name}::float[])"

    def selected(self, kind: str, first: str) -> str:
        """A row is NULL in every column at once."""
        value = f"{self.name}::{kind}"
        return value if self.is_column else f"CASE WHEN {first} IS NOT NULL THEN {value} END"


def define_model(model: Model, outputs: list[Output]) -> Definition:
    returned = [each.parameter() for each in outputs]
    if not model.is_python:
        return model.definition(table_of(returned), model.in_sql(tuple(x.name for x in outputs)))
    in_halves = tuple(each.is_in_halves for each in outputs)
    clause = model.in_python(
        "columns = list(map(unpacked, {sent}))", f"return result_blocks({{run}}, {in_halves})"
    )
    return model.definition(table_of([*ROW_RANGE, *returned]), clause)


def results_of(model: Model, outputs: list[str]) -> str:
    """A FROM item with a row for each block of the model's columns."""
    first = next(iter(model.declaration.parameters))
    arguments = (
        model.argument(name, f'"{name}"', first, f'"{first}"')
        if name in model.entry.columns
        else f'"{name}"'
        for name in model.entry.variables
    )
    call = f"{SCHEMA}.{model.name}(\n      " + ",\n      ".join(arguments) + ")"
    if model.is_python:  # in a select list, its blocks are read one at a time
        return f"(SELECT (block).* FROM (SELECT {call} AS block) AS blocks) AS results"
    return f"{call} AS results ({', '.join(outputs)})"


def define_table(builder: Builder, declaration: Table) -> list[Definition]:
    model = Model(builder, declaration)
    annotations = inspect.get_annotations(declaration.result).values()
    outputs = [Output(f"column{i}", each, model.is_python) for i, each in enumerate(annotations)]
    fields = fields_of(declaration.result)
    unnested = [f"{each.cells()} AS {each.name}" for each in outputs]
    selected = [
        each.selected(field.type, outputs[0].name)
        for each, field in zip(outputs, fields, strict=True)
    ]
    if "ids" in declaration.parameters:
        unnested.insert(0, f"pg_catalog.unnest({IDS_IN_RANGE if model.is_python else 'ids'}) AS id")
        selected.insert(0, "id")
        fields.insert(0, Parameter("id", "anycompatible"))
    query = template(
        "table",
        selected=",\n         ".join(selected),
        unnested=",\n           ".join(unnested),
        results=results_of(model, [each.name for each in outputs]),
    )
    signature = declaration.name, parameters_of(declaration), table_of(fields)
    public = function(*signature, builder.cost(declaration), query, comment=declaration.comment)
    return [define_model(model, outputs), public]
