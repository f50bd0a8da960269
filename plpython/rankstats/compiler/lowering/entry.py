"""A declaration's entry point: the checks that its kinds imply, and then its source."""

import inspect
from functools import reduce
from typing import Any, get_args, get_origin

from rankstats.compiler import ir
from rankstats.compiler.ir import Block, Const, Expr, Routine, Var
from rankstats.compiler.primitives import AND, IS_NULL, NOT, OR, apply
from rankstats.functions import columns
from rankstats.functions.declare import Signed, checked

from .source import Closure, stop_at, type_of
from .statements import Lowering, Program
from .values import Value, constant, converted


def is_nullable(annotation: Any) -> bool:
    parts = get_args(annotation)
    return get_origin(annotation) is not list and (
        type(None) in parts or any(map(is_nullable, parts))
    )


class Entry:
    def __init__(self, declaration: Signed, program: Program, returns: ir.Type = ir.VOID) -> None:
        self.declaration, self.program, self.returns = declaration, program, returns
        self.closure = Closure.of(declaration.source)
        self.node = self.closure.node
        self.variables = self.parameters()
        self.columns = [
            x for x, each in self.variables.items() if each.type in (ir.FLOATS, ir.INTS)
        ]
        self.lowering = Lowering(program)

    def parameters(self) -> dict[str, Var]:
        return {
            name: Var(
                name, type_of(each.annotation) or stop_at(self.node, f"{name} has no SQL type")
            )
            for name, each in self.declaration.parameters.items()
        }

    @property
    def is_strict(self) -> bool:
        return not any(
            is_nullable(each.annotation) for each in self.declaration.parameters.values()
        )

    def kind_arguments(self, name: str) -> list[Value]:
        kind = self.declaration.kinds[name]
        others = tuple(self.variables[other] for other in kind.others)
        return [constant(kind, self.node), Const(name, ir.TEXT), self.variables[name], others]

    def set(self, name: str, function: Any, arguments: list[Value]) -> None:
        value = self.lowering.call(function, arguments, self.node)
        self.lowering.block.append(ir.Assign((value,), self.variables[name]))

    def return_if_usual(self) -> None:
        """With no `usual_if`, all accepted input is usual."""
        lowering = self.lowering
        if usual_if := getattr(self.declaration, "usual_if", None):
            arguments = [self.variables[name] for name in inspect.signature(usual_if).parameters]
            test = converted(lowering.call(usual_if, arguments, self.node), ir.BOOL, self.node)
            lowering.assumed.add(usual_if)
        else:
            test = self.all_accepted()
        usual, _ = lowering.expand(self.closure, self.arguments(), self.node)
        if lowering.assumed:
            stop_at(self.node, "the function must open with its usual_if")
        lowering.block.append(ir.If((test,), None, usual))

    def all_accepted(self) -> Expr:
        """One test that ordinary input passes, so that it pays for one statement."""
        tests = []
        for name in (each for each in self.declaration.kinds if each not in self.columns):
            kind, _, value, others = self.kind_arguments(name)
            tests.append(self.lowering.call(kind.accepts, [value, *others], self.node))
        return reduce(lambda a, b: apply(AND, a, b), tests) if tests else Const(True, ir.BOOL)

    def check_scalars(self) -> None:
        nullable = [
            x for x, each in self.declaration.parameters.items() if is_nullable(each.annotation)
        ]
        tests = [apply(IS_NULL, each) for x, each in self.variables.items() if x not in nullable]
        if nullable and tests:
            has_null = reduce(lambda a, b: apply(OR, a, b), tests)
            self.lowering.block.append(ir.If((has_null,), None, (ir.Return(),)))
        if getattr(self.declaration, "usual_if", None):
            self.return_if_usual()
        accepted = self.all_accepted()
        with self.lowering.branch() as slow_path:
            for name in (each for each in self.declaration.kinds if each not in self.columns):
                self.set(name, checked, self.kind_arguments(name))
        if slow_path:
            self.lowering.block.append(ir.If((apply(NOT, accepted),), None, tuple(slow_path)))

    def check_columns(self) -> None:
        for name in (each for each in self.declaration.kinds if each in self.columns):
            self.set(name, columns.checked_column, self.kind_arguments(name))

    def arguments(self) -> list[Value]:
        return [self.variables.get(name) for name in self.declaration.parameters]

    def finish(self, body: Block) -> Routine:
        parameters = list(self.variables.values())
        body = self.program.finish(body, parameters)
        return Routine(
            self.declaration.name.lstrip("_"),
            parameters,
            self.returns,
            self.declaration.source,
            body,
        )

    def routine(self) -> Routine:
        self.check_scalars()
        self.check_columns()
        return self.finish(self.lowering.whole(self.closure, self.arguments()))

    def for_one_expression(self) -> Block:
        """It gives up on input that is not usual by returning NULL."""
        self.lowering = Lowering(self.program, is_one_expression=True)
        self.return_if_usual()
        return self.finish((*self.lowering.block, ir.Return())).body
