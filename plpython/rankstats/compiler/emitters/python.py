"""The typed tree as plain Python, for any version from 3.9 on."""

from dataclasses import dataclass
from math import isfinite

from rankstats.compiler import ir
from rankstats.compiler.ir import Block, Const, Expr, Routine, Statement, Var
from rankstats.compiler.primitives import RANGE


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]


def takes_lists(routine: Routine) -> bool:
    kinds = [routine.returns, *routine.fields, *(each.type for each in routine.parameters)]
    return ir.FLOATS in kinds or ir.INTS in kinds


@dataclass
class Python:
    names: dict[Var, str]
    is_cancellable: bool = False

    def routine_name(self, routine: Routine) -> str:
        return f"_{routine.name}"

    def constant(self, constant: Const) -> str:
        if constant.value == ():
            return "[]"
        if constant.type == ir.FLOAT and not isfinite(constant.value):
            return repr(constant.value).replace("inf", "1e999")
        return f"({constant.value!r})"

    def python(self, expression: Expr) -> str:
        if isinstance(expression, Var):
            return self.names[expression]
        if isinstance(expression, Const):
            return self.constant(expression)
        return self.applied(expression, [self.python(each) for each in expression.arguments])

    def applied(self, expression: ir.Apply, arguments: list[str]) -> str:
        if isinstance(expression.target, Routine):
            return f"{self.routine_name(expression.target)}({', '.join(arguments)})"
        return expression.target.python.format(*arguments)

    def block(self, block: Block) -> list[str]:
        return [line for statement in block for line in self.statement(statement)]

    def compound(self, opening: str, statement: Statement) -> list[str]:
        orelse = ["else:", *indented(self.block(statement.orelse))] if statement.orelse else []
        return [f"{opening}:", *indented(self.block(statement.body)), *orelse]

    def statement(self, statement: Statement) -> list[str]:
        reads = [self.python(each) for each in statement.reads]
        target = self.names[statement.writes] if statement.writes else ""
        match statement:
            case ir.Assign():
                return [f"{target} = {reads[0]}"]
            case ir.Store():
                return [f"{target}[{reads[0]}] = {reads[1]}"]
            case ir.Collect(writes=Var(type=ir.FLOAT)):
                return [f"{target} += {reads[0]}"]
            case ir.Collect():
                return [f"{target}.append({reads[0]})"]
            case ir.Return():
                return [f"return {', '.join(reads) or None}"]
            case ir.Break():
                return ["break"]
            case ir.If():
                return self.compound(f"if {reads[0]}", statement)
            case ir.Loop([source]):
                is_long = self.is_cancellable and not is_short(source)
                items = f"cancellable({reads[0]})" if is_long else reads[0]
                return self.loop(f"for {target} in {items}", statement)
        return reads

    def loop(self, clause: str, statement: Statement) -> list[str]:
        body, condition = statement.body, ""
        match body:
            case [ir.If([test], _, kept, ())]:
                body, condition = kept, f" if {self.python(test)}"
        match statement, body:
            case ir.Rows(), [ir.Collect([item], Var() as result)] if ir.is_list(result.type):
                return [f"{self.names[result]} = [{self.python(item)} {clause}{condition}]"]
        opening, *lines = self.compound(clause, statement)
        has_rows = any(isinstance(each, ir.Rows) for each in statement.body)
        # Many passes over a few rows are long work too.
        return [opening, *indented(["allow_cancel()"]) * (self.is_cancellable and has_rows), *lines]

    def definition(self, routine: Routine) -> list[str]:
        parameters = ", ".join(self.names[each] for each in routine.parameters)
        size = getattr(routine.source, "remembered_calls", 0)
        opening = [f"@lru_cache({size})"] if size else []
        opening.append(f"def {self.routine_name(routine)}({parameters}):")
        return [*opening, *indented(self.block(routine.body))]


def is_short(source: Expr) -> bool:
    """A constant bound is an iteration's cap."""
    is_range = isinstance(source, ir.Apply) and source.target is RANGE
    return is_range and not ir.variables_read(source)
