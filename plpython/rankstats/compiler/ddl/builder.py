"""What the definitions of one edition share: its programs, templates and internal functions."""

import inspect
from collections.abc import Callable
from typing import Any

from rankstats.compiler import ir
from rankstats.compiler.definitions import Definition, Parameter
from rankstats.compiler.editions import Edition
from rankstats.compiler.emitters.sql import CALLER, plpgsql
from rankstats.compiler.ir import Routine
from rankstats.compiler.lowering.entry import is_nullable
from rankstats.compiler.lowering.statements import Program
from rankstats.functions.declare import Signed

from .signatures import formal, function

HELPER_COST = 50


class Builder:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.sql, self.python = Program(is_sql=True), Program(is_sql=False)
        self.called: dict[Routine, None] = {}  # from SQL, so each needs a PL/pgSQL function

    def cost(self, declaration: Signed) -> int:
        return declaration.cost[0 if self.edition.needs_plpython else 1]

    def needs(self, *sources: Callable[..., Any]) -> None:
        for routine in map(self.sql.routine, sources):
            self.called[routine] = None
            self.uses(routine)

    def uses(self, routine: Routine) -> Routine:
        ir.routines_reached(routine.body, self.called)
        return routine

    def helpers(self) -> list[Definition]:
        return list(map(helper, sorted(self.called, key=lambda each: each.name)))


def helper(routine: Routine) -> Definition:
    names = ir.unique_names(routine, keep_parameters=False)
    caller = [Parameter(CALLER, "text")] if ir.may_refuse(routine.body) else []
    parameters = (
        *caller,
        *(Parameter(names[each], formal(each.type)) for each in routine.parameters),
    )
    given = inspect.signature(routine.source).parameters.values()
    is_strict = not any(is_nullable(each.annotation) for each in given)
    returns = formal(routine.returns)
    return function(
        f"_{routine.name}", parameters, returns, HELPER_COST, plpgsql(routine), is_strict
    )
