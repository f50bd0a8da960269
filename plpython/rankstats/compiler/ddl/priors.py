"""An aggregate that collects its rows, and fits a model to them at the end.

Its final function, `sql/prior_final.sql`, cuts the rows into pieces and counts the distinct ones.
The pieces are joined again there, or for PL/Python in `runtime/pieces.py`, and the model is run.
"""

import inspect

from rankstats.compiler.definitions import Definition, Parameter
from rankstats.compiler.lowering.entry import is_nullable
from rankstats.compiler.templates import SCHEMA, template
from rankstats.functions.declare import MAX_ROWS, Prior
from rankstats.functions.kinds import check_range

from .builder import Builder
from .models import Model
from .signatures import function, sql_type

# array_append is the one transition function that does not copy the state for every row. It cannot
# count, but it refuses a subscript past the largest integer. So the state starts this far below
# that, which bounds its memory at 1.4 GB.
MOST_ROWS_HELD = 15_000_000
FIRST_SUBSCRIPT = 2**31 - 2 - MOST_ROWS_HELD
PIECE = f"""(
          SELECT (one).* FROM (
            SELECT counts[{FIRST_SUBSCRIPT - 1} + generate_series(first_row, last_row)] AS one
          ) AS elements
        ) AS input"""
# numpy counts many rows several times faster than SQL does.
SUITS_SQL = f"total <= 4096 OR NOT starts_with({SCHEMA}._numpy_status(), 'numpy')"


def define_model(model: Model, returns: str) -> tuple[Definition, str]:
    """With the PL/pgSQL that gives it one piece of each column."""
    columns, fit = model.entry.columns, f"fitted := {SCHEMA}.{model.name}"
    pieces = [model.sent(model.numbers(x, f"piece.{x}", x, f"piece.{x}")) for x in columns]
    if model.is_python:
        clause = model.in_python(
            "columns = gathered({sent}, is_counted, is_first, is_last)", "return columns and {run}"
        )
        flags = [Parameter(each, "boolean") for each in ("is_counted", "is_first", "is_last")]
        arguments = ",\n      ".join([*pieces, "is_counted, first_row = 1, last_row = total"])
        return model.definition(returns, clause, *flags), f"{fit}(\n      {arguments});"
    lines = [f"all_{x} := all_{x} || {piece};" for x, piece in zip(columns, pieces, strict=True)]
    lines.append(
        f"IF last_row = total THEN {fit}({', '.join(f'all_{x}' for x in columns)}); END IF;"
    )
    return model.definition(returns, model.in_sql()), "\n    ".join(lines)


def define_prior(builder: Builder, declaration: Prior) -> list[Definition]:
    name, returns, row = declaration.name, sql_type(declaration.result), sql_type(declaration.rows)
    builder.needs(check_range)
    model = Model(builder, declaration, returns)
    fields, columns = inspect.get_annotations(declaration.rows), model.entry.columns
    definition, hand_over = define_model(model, returns)
    is_complete = " AND ".join(f"{x} IS NOT NULL" for x in fields if not is_nullable(fields[x]))
    final = template(
        "prior_final",
        name=name,
        result=returns,
        columns="" if model.is_python else " ".join(f"all_{x} float8[];" for x in columns),
        fields=", ".join(fields),
        arrays=", ".join(f"coalesce(array_agg({x}), '{{}}') AS {x}" for x in fields),
        max_rows=str(MAX_ROWS),
        hand_over=hand_over,
        input=f"{PIECE} WHERE {is_complete}",
        is_counted=SUITS_SQL if model.is_python else "true",
    )
    # An empty array has no bounds, so the state starts with a row of NULLs.
    start = f'[{FIRST_SUBSCRIPT}:{FIRST_SUBSCRIPT}]={{"({"," * (len(fields) - 1)})"}}'
    options = (
        f"(STYPE = {row}[], INITCOND = '{start}', PARALLEL = SAFE,\n"
        f"  SFUNC = array_append, FINALFUNC = {SCHEMA}._{name}_final)"
    )
    state, argument = Parameter("counts", f"{row}[]"), Parameter(declaration.parameter, row)
    return [
        definition,
        function(f"_{name}_final", (state,), returns, builder.cost(declaration), final, True),
        Definition("AGGREGATE", SCHEMA, name, (argument,), returns, options, declaration.comment),
    ]
