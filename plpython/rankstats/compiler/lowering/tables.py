"""A table function's entry point: the steps of `functions/tables.py`, around its source."""

import ast
from typing import Any

from rankstats.compiler import ir
from rankstats.compiler.ir import Const, Routine, Var
from rankstats.functions.declare import Signed, Table, marker
from rankstats.functions.roles import KeyOf, Role, is_column
from rankstats.functions.tables import NUMBERS, Layout, Steps

from .entry import Entry
from .source import stop_at, type_of
from .statements import Program
from .values import Value, constant, operation

# What sql/number_keys.sql gives for each numbering.
KEY_PARTS = {"key_rows": ir.INTS, "key_count": ir.INT, "key_texts": ir.TEXT}


class TableEntry(Entry):
    def __init__(self, declaration: Table, program: Program) -> None:
        self.layout = Layout(declaration)
        super().__init__(declaration, program)

    def check_roles(self) -> None:
        layout = self.layout
        for name in layout.named(None):
            stop_at(
                self.node, f"{name} is not an id, a key, a column, an optional column or a scalar"
            )
        if not layout.named(Role.COLUMN):
            stop_at(self.node, "a table function needs a column that is not optional")
        if layout.named(Role.ID) and len(layout.named(Role.ID, Role.REPEATS)) > 1:
            stop_at(self.node, "ids can pass through only once, and only if no rows are merged")
        if len(layout.spaces) + bool(layout.named(Role.ID)) > 2:
            stop_at(self.node, "PostgreSQL allows a function only two types of id and key")
        for name, annotation in layout.results.items():
            key = marker(annotation, KeyOf)
            wanted = ir.INTS if key else ir.FLOATS if is_column(annotation) else ir.FLOAT
            if type_of(annotation) != wanted or (
                key and key.argument not in layout.named(Role.KEY)
            ):
                stop_at(
                    self.node, f"{name} is not a float, a list of them, or the keys of an argument"
                )

    def parameters(self) -> dict[str, Var]:
        """Lists come first."""
        self.check_roles()
        listed = self.declaration.parameters
        types = {x: type_of(listed[x].annotation) for x in self.layout.named(*NUMBERS, Role.SCALAR)}
        for first, *_ in self.layout.spaces.values():
            types |= {f"{first}_{part}": kind for part, kind in KEY_PARTS.items()}
        variables = (Var(name, str(kind)) for name, kind in types.items())
        return {x.name: x for x in sorted(variables, key=lambda x: not ir.is_list(x.type))}

    def step(self, function: Any, *arguments: Any) -> Value:
        values = [constant(each, self.node) for each in arguments]
        result = self.lowering.call(function, values, self.node)
        return self.lowering.held(result, function.__name__)

    def routine(self) -> Routine:
        self.check_scalars()
        grouped = {
            key: [self.variables[f"{first}_{part}"] for part in KEY_PARTS]
            for key, (first, *_) in self.layout.spaces.items()
        }
        steps, lowering = Steps(self.layout, self.variables, grouped, self.step), self.lowering
        for count in steps.key_counts:
            is_empty = operation(ast.Eq, [count, Const(0, ir.INT)], self.node)
            lowering.block.append(ir.If((is_empty,), None, (ir.Return(),)))
        results = lowering.held(lowering.inline(self.closure, steps.arguments, self.node), "result")
        returned = ir.Return(tuple(steps.restored(results)))
        return self.finish((*lowering.block, returned))


def entry_of(declaration: Signed, program: Program, returns: ir.Type = ir.VOID) -> Entry:
    if isinstance(declaration, Table):
        return TableEntry(declaration, program)
    return Entry(declaration, program, returns)
