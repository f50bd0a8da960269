"""A function on whole columns, compiled. Tables and priors differ in the SQL around it."""

from dataclasses import replace

from rankstats.compiler import ir
from rankstats.compiler.definitions import Definition, Parameter, quote
from rankstats.compiler.emitters.python_body import python_body, python_definitions
from rankstats.compiler.emitters.sql import plpgsql
from rankstats.compiler.lowering.tables import entry_of
from rankstats.compiler.templates import SCHEMA
from rankstats.functions import columns
from rankstats.functions.declare import Signed

from .builder import Builder
from .signatures import formal, function


class Model:
    def __init__(self, builder: Builder, declaration: Signed, returns: ir.Type = ir.VOID) -> None:
        builder.needs(columns.check_array, columns.reject_nan_in)
        self.builder, self.declaration = builder, declaration
        self.is_python = builder.edition.needs_plpython
        self.entry = entry_of(
            declaration, builder.python if self.is_python else builder.sql, returns
        )
        self.name = f"_{declaration.source.__name__.lstrip('_')}_model"

    def sent(self, array: str) -> str:
        return f"pg_catalog.array_send({array})" if self.is_python else array

    def numbers(self, name: str, value: str, first_name: str, first: str) -> str:
        """SQL that checks an array against the first one, and readies it for the model."""
        names = ", ".join(map(quote, (self.declaration.reports_as, name, first_name)))
        shape = f"pg_catalog.array_ndims({first}), pg_catalog.cardinality({first})"
        return f"{SCHEMA}._numbers({names}, {value}, {shape})"

    def definition(self, returns: str, clause: str, *more: Parameter) -> Definition:
        sent = self.entry.columns if self.is_python else []
        own = (
            Parameter(name, "bytea" if name in sent else formal(variable.type))
            for name, variable in self.entry.variables.items()
        )
        cost = self.builder.cost(self.declaration)
        return function(self.name, (*own, *more), returns, cost, clause, self.entry.is_strict)

    def in_sql(self, outputs: tuple[str, ...] = ()) -> str:
        routine = self.builder.uses(self.entry.routine())
        return plpgsql(routine, self.declaration.reports_as, outputs)

    def in_python(self, *statements: str) -> str:
        """In the statements, {sent} lists the arguments' bytes, and {run} runs it on `columns`."""
        entry = self.entry
        routine = replace(entry.routine(), name="model")
        scalars = "".join(f", {each}" for each in entry.variables if each not in entry.columns)
        run = f"run_model(_model, _model_on_arrays, columns{scalars})"
        lines = [each.format(sent=f"[{', '.join(entry.columns)}]", run=run) for each in statements]
        routines = [*ir.routines_reached(routine.body), routine]
        return python_body(self.declaration.reports_as, lines, python_definitions(routines, True))
