"""A function from parallel arrays to rows: its model, and the query that unpacks the result."""

import inspect

from rankstats.functions.declare import Table

from . import ir
from .builder import Builder, template
from .definitions import Definition, Parameter
from .models import Model
from .signatures import SCHEMA, fields_of, formal, function, parameters_of, table_of
from .source import type_of

ROW_RANGE = [Parameter("first_row", "integer"), Parameter("last_row", "integer")]
IDS_IN_RANGE = (
    "ids[pg_catalog.int4pl(pg_catalog.array_lower(ids, 1), first_row)"
    " : pg_catalog.int4pl(pg_catalog.array_lower(ids, 1), last_row)]"
)


def define_model(model: Model, outputs: dict[str, ir.Type]) -> Definition:
    if not model.is_python:
        returned = [Parameter(name, formal(kind)) for name, kind in outputs.items()]
        return model.definition(table_of(returned), model.in_sql(tuple(outputs)))
    returned = [
        Parameter(x, "text" if ir.is_list(kind) else formal(kind)) for x, kind in outputs.items()
    ]
    clause = model.in_python("columns = list(map(unpacked, {sent}))", "return result_blocks({run})")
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
    outputs = {f"column{i}": str(type_of(each)) for i, each in enumerate(annotations)}
    fields = fields_of(declaration.result)
    unnested = [
        f"pg_catalog.unnest({name}::float[]) AS {name}" if ir.is_list(kind) else name
        for name, kind in outputs.items()
    ]
    # NaN stands for NULL, in every column of a row at once.
    selected = [
        f"CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN {name}::{field.type} END"
        for name, field in zip(outputs, fields, strict=True)
    ]
    if "ids" in declaration.parameters:
        unnested.insert(0, f"pg_catalog.unnest({IDS_IN_RANGE if model.is_python else 'ids'}) AS id")
        selected.insert(0, "id")
        fields.insert(0, Parameter("id", "anycompatible"))
    query = template(
        "table",
        selected=",\n         ".join(selected),
        unnested=",\n           ".join(unnested),
        results=results_of(model, list(outputs)),
    )
    signature = declaration.name, parameters_of(declaration), table_of(fields)
    public = function(*signature, builder.cost(declaration), query, comment=declaration.comment)
    return [define_model(model, outputs), public]
