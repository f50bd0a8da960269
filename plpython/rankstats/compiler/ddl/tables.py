"""A function from parallel arrays to rows: its model, and the query that unpacks the result."""

from dataclasses import dataclass, replace
from typing import Any

from rankstats.compiler.definitions import Definition, Parameter
from rankstats.compiler.lowering.source import type_of
from rankstats.compiler.lowering.tables import KEY_PARTS
from rankstats.compiler.templates import SCHEMA, template
from rankstats.functions import columns
from rankstats.functions.declare import InHalves, SqlType, Table, marker
from rankstats.functions.roles import KeyOf, Role, is_column
from rankstats.functions.tables import NUMBERS, Layout

from .builder import Builder
from .keys import SETTINGS, keyed_sources, space_of
from .models import Model
from .signatures import fields_of, formal, function, parameters_of, sql_type, table_of

# In `(f(...)).*` the planner charges the cost for each field of each row, and JIT starts on that.
COST_OF_A_CELL = 1
USUAL_ROWS = 100
ROW_RANGE = [Parameter("first_row", "integer"), Parameter("last_row", "integer")]
# An array's type and its members'. A function can have two that differ.
FAMILIES = (("anycompatiblearray", "anycompatible"), ("anyarray", "anyelement"))


@dataclass(frozen=True)
class Output:
    """One result of a model: a column, or a number that every row shares."""

    name: str
    annotation: Any
    is_python: bool

    @property
    def is_in_halves(self) -> bool:
        is_whole = marker(self.annotation, InHalves) or marker(self.annotation, KeyOf)
        return self.is_python and is_column(self.annotation) and is_whole is not None

    def parameter(self) -> Parameter:
        is_literal = self.is_python and is_column(self.annotation)
        return Parameter(self.name, "text" if is_literal else formal(str(type_of(self.annotation))))

    def cells(self) -> str:
        """PL/Python gives the literals of `runtime/literals.py`."""
        if not is_column(self.annotation):
            return self.name
        cast = "::integer[]" if self.is_in_halves else "::float[]" if self.is_python else ""
        return f"pg_catalog.unnest({self.name}{cast}) AS {self.name}"

    @property
    def is_known(self) -> str:
        if self.is_in_halves:
            return f"pg_catalog.int4ge({self.name}, 0)"
        return f"pg_catalog.float8ne({self.name}, 'NaN')"

    @property
    def value(self) -> str:
        return f"pg_catalog.float8mul({self.name}, 0.5)" if self.is_in_halves else self.name


class TableQuery:
    def __init__(self, model: Model, layout: Layout) -> None:
        self.model, self.layout = model, layout
        self.ids = layout.named(Role.ID)
        annotations = enumerate(layout.results.values())
        self.outputs = [Output(f"column{i}", each, model.is_python) for i, each in annotations]

    def family(self, name: str) -> tuple[str, str]:
        spaces = [*filter(None, [self.ids]), *self.layout.spaces.values()]
        return next(
            family for family, names in zip(FAMILIES, spaces, strict=False) if name in names
        )

    def parameters(self) -> tuple[Parameter, ...]:
        keys = self.layout.named(Role.KEY)
        return tuple(
            replace(each, type=self.family(each.name)[0]) if each.name in keys else each
            for each in parameters_of(self.layout.table)
        )

    def fields(self) -> list[Parameter]:
        found = [Parameter("id", self.family(name)[1]) for name in self.ids]
        for field, each in zip(fields_of(self.layout.table.result), self.outputs, strict=True):
            key = marker(each.annotation, KeyOf)
            found.append(replace(field, type=self.family(key.argument)[1]) if key else field)
        return found

    def numbers(self) -> dict[str, str]:
        """Each column as compiled code takes it."""
        layout, first = self.layout, next(iter(self.layout.table.public))
        return {
            name: self.model.numbers(name, f'"{name}"{cast}', first, f'"{first}"')
            for name in layout.named(Role.COLUMN, Role.OPTIONAL_COLUMN)
            for cast in ["::integer[]" if layout.marker(name, SqlType) else ""]
        }

    def sources(self) -> list[str]:
        """FROM items. The last has a row for each block of the model's columns."""
        layout, model = self.layout, self.model
        values = {name: f'"{name}"' for name in model.entry.variables}
        if layout.spaces:
            before = keyed_sources(layout, self.numbers(), model.is_python)
            for first, *_ in layout.spaces.values():
                values |= {f"{first}_{x}": f"{space_of(layout, first)}.{x}" for x in KEY_PARTS}
        else:
            # A slice of a stored array would read all of it, for every block.
            before = [
                f'(SELECT "{x}"[:] AS "{x}" OFFSET 0) AS input' for x in self.ids if model.is_python
            ]
            values |= self.numbers()
        arguments = (
            model.sent(x) if name in layout.named(*NUMBERS) else x for name, x in values.items()
        )
        call = f"{SCHEMA}.{model.name}(\n      " + ",\n      ".join(arguments) + ")"
        if model.is_python:  # in a select list, its blocks are read one at a time
            return [
                *before,
                f"LATERAL (SELECT (block).* FROM (SELECT {call} AS block) AS blocks) AS results",
            ]
        return [*before, f"{call} AS results ({', '.join(each.name for each in self.outputs)})"]

    def cells(self, output: Output) -> str:
        if key := marker(output.annotation, KeyOf):
            space, cell = space_of(self.layout, key.argument), f"{output.value}::integer"
            keys = template("pick_keys", space=space, cells=output.cells(), cell=cell)
            return f"{keys} AS {output.name}"
        return output.cells()

    def selected(self, output: Output, field: Parameter) -> str:
        if marker(output.annotation, KeyOf):
            return output.name
        is_shared = self.ids and not is_column(output.annotation)  # but not by a row left out
        is_known = (
            f"{self.outputs[0].is_known} AND {output.is_known}" if is_shared else output.is_known
        )
        return f"CASE WHEN {is_known} THEN {output.value}::{field.type} END"

    def clause(self, composite: str | None) -> str:
        rows = "[pg_catalog.int4pl(first_row, 1) : pg_catalog.int4pl(last_row, 1)]"
        ids = [f'pg_catalog.unnest("{x}"{rows * self.model.is_python}) AS id' for x in self.ids]
        fields = fields_of(self.layout.table.result)
        selected = ",\n         ".join(
            ["id"] * len(ids) + list(map(self.selected, self.outputs, fields))
        )
        return template(
            "table",
            settings=SETTINGS if self.layout.spaces else "",
            selected=f"ROW({selected})::{composite}" if composite else selected,
            unnested=",\n           ".join([*ids, *map(self.cells, self.outputs)]),
            sources=",\n    ".join(self.sources()),
        )


def define_model(model: Model, outputs: list[Output]) -> Definition:
    returned = [each.parameter() for each in outputs]
    if not model.is_python:
        return model.definition(table_of(returned), model.in_sql(tuple(x.name for x in outputs)))
    in_halves = tuple(each.is_in_halves for each in outputs)
    clause = model.in_python(
        "columns = unpacked({sent})", f"return result_blocks({{run}}, {in_halves})"
    )
    return model.definition(table_of([*ROW_RANGE, *returned]), clause)


def define_table(builder: Builder, declaration: Table) -> list[Definition]:
    layout, model = Layout(declaration), Model(builder, declaration)
    if layout.spaces:
        builder.needs(columns.check_first_keys)
    query = TableQuery(model, layout)
    composite = None if layout.has_rows else sql_type(declaration.result)
    signature = declaration.name, query.parameters(), composite or table_of(query.fields())
    clause = query.clause(composite)
    if composite:
        cost = builder.cost(declaration)
    else:
        cost, clause = COST_OF_A_CELL, f"ROWS {USUAL_ROWS} {clause}"
    public = function(*signature, cost, clause, comment=declaration.comment)
    return [define_model(model, query.outputs), public]
