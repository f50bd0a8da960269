"""Functions on whole columns: a compiled model, and the SQL that carries columns to it and back."""

import inspect
from dataclasses import replace

from rankstats.functions import columns
from rankstats.functions.declare import MAX_ROWS, Prior, Table
from rankstats.functions.kinds import check_range

from . import ir
from .builder import Builder, template
from .definitions import Definition, Parameter, quote
from .emit_sql import plpgsql
from .entry import Entry, is_nullable
from .python_body import python_body, python_definitions
from .signatures import SCHEMA, fields_of, formal, function, parameters_of, sql_type, table_of
from .source import type_of

NUMBERS = formal(ir.FLOATS)
# array_append cannot count, but it refuses a subscript past the largest integer. So an
# aggregate's state starts this far below it, which bounds its memory at 1.4 GB.
MOST_ROWS_HELD = 15_000_000
FIRST_SUBSCRIPT = 2**31 - 2 - MOST_ROWS_HELD


def model_in_python(entry: Entry, name: str, statements: list[str]) -> str:
    """In `statements`, {sent} is the list of columns as they arrive, and {run} runs the model."""
    routine = replace(entry.routine(), name="model")
    scalars = "".join(f", {each}" for each in entry.variables if each not in entry.columns)
    spellings = {
        "sent": f"[{', '.join(entry.columns)}]",
        "run": f"run_model(_model, _model_on_arrays, columns{scalars})",
    }
    definitions = python_definitions([*ir.routines_reached(routine.body), routine], on_columns=True)
    return python_body(name, [line.format(**spellings) for line in statements], definitions)


def model_parameters(entry: Entry, column_type: str) -> tuple[Parameter, ...]:
    listed = entry.variables.items()
    return tuple(
        Parameter(n, column_type if n in entry.columns else formal(v.type)) for n, v in listed
    )


def checked_array(caller: str, name: str, value: str, first_name: str, first: str) -> str:
    shape = f"pg_catalog.array_ndims({first}), pg_catalog.cardinality({first})"
    names = ", ".join(map(quote, (caller, name, first_name)))
    return f"{SCHEMA}._numbers({names}, {value}, {shape})"


def define_table(builder: Builder, declaration: Table) -> list[Definition]:
    is_python = builder.edition.needs_plpython
    entry = Entry(declaration, builder.python if is_python else builder.sql)
    builder.needs(columns.check_array, columns.reject_nan_in)
    fields = fields_of(declaration.result)
    kinds = [str(type_of(each)) for each in inspect.get_annotations(declaration.result).values()]
    outputs = [f"column{number}" for number in range(len(fields))]
    first = next(iter(declaration.parameters))
    arguments = [
        checked_array(declaration.reports_as, name, f'"{name}"', first, f'"{first}"')
        if name in entry.columns
        else f'"{name}"'
        for name in entry.variables
    ]
    returned = [
        Parameter(name, "text" if is_python and ir.is_list(kind) else formal(kind))
        for name, kind in zip(outputs, kinds, strict=True)
    ]
    if is_python:
        statements = ["columns = list(map(unpacked, {sent}))", "return result_blocks({run})"]
        clause = model_in_python(entry, declaration.reports_as, statements)
        arguments = [
            f"pg_catalog.array_send({x})" if n in entry.columns else x
            for n, x in zip(entry.variables, arguments, strict=True)
        ]
        returned = [Parameter("first_row", "integer"), Parameter("last_row", "integer"), *returned]
    else:
        clause = plpgsql(builder.uses(entry.routine()), declaration.reports_as, tuple(outputs))
    model = f"_{declaration.name.lstrip('_')}_model"
    selected, unnested = [], []
    for name, kind, field in zip(outputs, kinds, fields, strict=True):
        unnested.append(
            f"pg_catalog.unnest({name}::float[]) AS {name}" if ir.is_list(kind) else name
        )
        # NaN stands for NULL, in every column of a row at once.
        selected.append(
            f"CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN {name}::{field.type.replace('double precision', 'float')} END"
        )
    if first == "ids":
        ends = (
            f"pg_catalog.int4pl(pg_catalog.array_lower(ids, 1), {end}_row)"
            for end in ("first", "last")
        )
        unnested.insert(0, f"pg_catalog.unnest(ids{f'[{chr(58).join(ends)}]' * is_python}) AS id")
        selected.insert(0, "id")
        fields.insert(0, Parameter("id", "anycompatible"))
    query = template(
        "table",
        selected=",\n         ".join(selected),
        unnested=",\n           ".join(unnested),
        model=model,
        arguments=",\n      ".join(arguments),
    )
    cost = builder.cost(declaration)
    return [
        function(
            model,
            model_parameters(entry, "bytea" if is_python else NUMBERS),
            table_of(returned),
            cost,
            clause,
            True,
        ),
        function(
            declaration.name,
            parameters_of(declaration),
            table_of(fields),
            cost,
            query,
            comment=declaration.comment,
        ),
    ]


def define_prior(builder: Builder, declaration: Prior) -> list[Definition]:
    is_python = builder.edition.needs_plpython
    name, returns, row = declaration.name, sql_type(declaration.result), sql_type(declaration.rows)
    entry = Entry(declaration, builder.python if is_python else builder.sql, returns)
    builder.needs(columns.check_array, columns.reject_nan_in, check_range)
    annotations = inspect.get_annotations(declaration.rows)
    fields = list(annotations)
    pieces = [checked_array(name, x, f"piece.{x}", x, f"piece.{x}") for x in entry.columns]
    parameters = model_parameters(entry, "bytea" if is_python else NUMBERS)
    if is_python:
        statements = ["columns = gathered({sent}, is_first, is_last)", "return columns and {run}"]
        clause = model_in_python(entry, name, statements)
        parameters += (Parameter("is_first", "boolean"), Parameter("is_last", "boolean"))
        sent = "".join(f"array_send({each}),\n      " for each in pieces)
        hand_over = (
            f"fitted := {SCHEMA}._{name}_model(\n      {sent}first_row = 1, last_row = total);"
        )
    else:
        clause = plpgsql(builder.uses(entry.routine()), name)
        joined = (
            f"all_{x} := all_{x} || {piece};"
            for x, piece in zip(entry.columns, pieces, strict=True)
        )
        fit = f"fitted := {SCHEMA}._{name}_model({', '.join(f'all_{x}' for x in entry.columns)});"
        hand_over = "\n    ".join([*joined, f"IF last_row = total THEN {fit} END IF;"])
    final = template(
        "prior_final",
        name=name,
        result=returns,
        columns="" if is_python else " ".join(f"all_{x} float8[];" for x in entry.columns),
        fields=", ".join(fields),
        arrays=", ".join(f"coalesce(array_agg({x}), '{{}}') AS {x}" for x in entry.columns),
        is_complete=" AND ".join(
            f"{x} IS NOT NULL" for x in fields if not is_nullable(annotations[x])
        ),
        max_rows=str(MAX_ROWS),
        first_subscript=str(FIRST_SUBSCRIPT),
        hand_over=hand_over,
    )
    placeholder = f'[{FIRST_SUBSCRIPT}:{FIRST_SUBSCRIPT}]={{"({"," * (len(fields) - 1)})"}}'
    options = (
        f"(STYPE = {row}[], INITCOND = '{placeholder}', PARALLEL = SAFE,\n"
        f"  SFUNC = array_append, FINALFUNC = {SCHEMA}._{name}_final)"
    )
    cost, argument = builder.cost(declaration), Parameter(declaration.parameter, row)
    return [
        function(f"_{name}_model", parameters, returns, cost, clause, True),
        function(f"_{name}_final", (Parameter("counts", f"{row}[]"),), returns, cost, final, True),
        Definition("AGGREGATE", SCHEMA, name, (argument,), returns, options, declaration.comment),
    ]
