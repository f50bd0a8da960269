"""Python functions to the typed tree: resolves names, checks types, inlines, and refuses the rest.

docs/architecture.md lists the subset.
"""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NoReturn

from rankstats.compiler import ir
from rankstats.compiler.ir import Apply, Assign, Block, Const, Expr, Return, Routine, Var
from rankstats.compiler.primitives import (
    GIVE_UP,
    PRIMITIVES,
    REFUSE,
    REPEAT,
    SQL_TWINS,
    apply,
    field_of,
)
from rankstats.errors import BadInputError
from rankstats.numerics.columns import sort_order

from .expressions import Expressions
from .inlining import assigning, has_return
from .simplify import simplify
from .source import Closure, Scope, stop_at, type_of
from .values import (
    Value,
    as_expression,
    converted,
    filling,
    is_static,
    leaves,
    mapped,
    operation,
    slots_for,
)


def signature_of(function: Callable[..., Any]) -> tuple[Value, ...]:
    """Variables for its parameters, and then for its result."""
    annotations = inspect.get_annotations(function)
    names = [*inspect.signature(function).parameters, "return"]
    return tuple(slots_for(name, annotations.get(name, Any)) for name in names)


@dataclass
class Program:
    """The routines of one target language, each lowered once."""

    is_sql: bool
    routines: dict[str, Routine] = field(default_factory=dict)

    def routine(self, function: Callable[..., Any]) -> Routine:
        closure, name = Closure.of(function), function.__name__
        if name not in self.routines:
            *given, result = shape = signature_of(function)
            if None in leaves(shape):
                stop_at(
                    closure.node,
                    f"{name} takes or returns what has no SQL type, so it must be @inline",
                )
            parameters = leaves(tuple(given))
            fields = (
                tuple(each.type for each in leaves(result)) if isinstance(result, tuple) else ()
            )
            returns = ir.RECORD if fields else result.type
            routine = self.routines[name] = Routine(name, parameters, returns, function, (), fields)
            lowering = Lowering(self)
            routine.body = self.finish(lowering.whole(closure, given), parameters)
        if self.routines[name].source is not function:
            stop_at(closure.node, f"two functions are named {name}, and SQL has one namespace")
        return self.routines[name]

    def finish(self, block: Block, parameters: list[Var]) -> Block:
        return simplify(block, parameters, self.is_sql)


class Lowering(Expressions):
    def __init__(self, program: Program, is_one_expression: bool = False) -> None:
        super().__init__()
        self.program = program
        self.is_one_expression = is_one_expression
        self.assumed: set[Value] = set()  # tests whose next call is known to hold
        self.returned: list[Value] = []  # by each return of the function being lowered
        self.annotation: Any = None  # that function's

    def whole(self, closure: Closure, arguments: list[Value]) -> Block:
        """What has been lowered so far, and then this function with its own returns."""
        return (*self.block, *self.expand(closure, arguments, closure.node, copies=False)[0])

    def expand(
        self, closure: Closure, arguments: list[Value], node: ast.AST, copies: bool = True
    ) -> tuple[Block, list[Value]]:
        signature = closure.node.args
        if len(arguments) != len(signature.args) or signature.vararg or signature.kwonlyargs:
            stop_at(node, "a call must give every argument, by position")
        saved = self.returned, self.annotation
        self.returned, self.annotation = [], closure.annotations.get("return", Any)
        with self.branch(Scope.of([*signature.args, *closure.statements], closure.outer)) as block:
            for parameter, value in zip(signature.args, arguments, strict=True):
                if copies and (wanted := type_of(closure.annotations.get(parameter.arg, Any))):
                    value = converted(value, wanted, node)
                if copies or not isinstance(value, Var):
                    self.bind(parameter.arg, value, node)
                else:
                    self.scope.values[parameter.arg] = value
                    self.defined |= {(self.scope, parameter.arg)}
            self.statements(closure.statements)
            if not ir.never_finishes(tuple(block)):
                if self.annotation is not None:
                    stop_at(closure.node, "this function can end without a return or a raise")
                self.give_back(None, node)
        returned = self.returned
        self.returned, self.annotation = saved
        return tuple(block), returned

    def inline(self, closure: Closure, arguments: list[Value], node: ast.AST) -> Value:
        block, returned = self.expand(closure, arguments, node)
        if not returned or (isinstance(block[-1], Return) and not any(map(has_return, block[:-1]))):
            self.block += block[:-1] if returned else block
            return returned[0] if returned else None
        if len({tuple(leaf and leaf.type for leaf in leaves(each)) for each in returned}) > 1:
            stop_at(closure.node, "this function returns values of different types")
        name = getattr(closure.node, "name", "result")
        results = mapped(returned[0], lambda leaf: leaf and Var(name, leaf.type))
        self.block += assigning(block, list(filter(None, leaves(results))), node)
        return results

    def call(self, function: Value, arguments: list[Value], node: ast.AST) -> Value:
        function = SQL_TWINS.get(function, function) if self.program.is_sql else function
        if function in self.assumed:
            self.assumed.remove(function)
            return Const(True, ir.BOOL)
        if function is len and isinstance(arguments[0], tuple):
            return Const(len(arguments[0]), ir.INT)
        if function in PRIMITIVES:
            return operation(function, arguments, node)
        if isinstance(function, type) and len(getattr(function, "_fields", "")) == len(arguments):
            kinds = map(type_of, inspect.get_annotations(function).values())
            pairs = zip(arguments, kinds, strict=True)
            return function(*(converted(x, kind, node) if kind else x for x, kind in pairs))
        if isinstance(function, Closure):
            return self.inline(function, arguments, node)
        if not inspect.isfunction(function):
            stop_at(node, f"'{ast.unparse(node)}' calls a function that is outside the subset")
        is_inline = hasattr(function, "is_inline") or "<locals>" in function.__qualname__
        if is_inline and not (self.is_one_expression and hasattr(function, "needs_variables")):
            return self.inline(Closure.of(function), arguments, node)
        routine = self.program.routine(function)
        *given, result = signature_of(function)
        if len(arguments) != len(given):
            stop_at(node, "a call must give every argument, by position")
        passed = leaves(filling(tuple(given), tuple(arguments), node))
        call = Apply(routine, tuple(passed), routine.returns)
        if routine.fields:
            record, places = self.held(call, routine.name), count()
            return mapped(result, lambda slot: field_of(record, next(places), slot.type))
        if routine.returns != ir.VOID:
            return call
        always_raises = inspect.get_annotations(function)["return"] is NoReturn
        self.block.append((ir.Raise if always_raises else ir.Do)((call,)))
        return None

    def bind(self, name: str, value: Value, node: ast.AST) -> None:
        owner = self.scope.owner(name)
        assert isinstance(owner, Scope)
        self.defined |= {(owner, name)}

        def slot_for(leaf: Value) -> Value:
            if owner.bindings[name] == 1 and is_static(leaf) and not is_new_list(leaf):
                return leaf
            return Var(name, as_expression(leaf, node).type)

        if name not in owner.values:
            owner.values[name] = mapped(value, slot_for)
            self.unshared |= {x for x in leaves(owner.values[name]) if isinstance(x, Var)}
        if len(leaves(owner.values[name])) != len(leaves(value)):
            stop_at(node, f"{name} changes its shape")
        for slot, leaf in zip(leaves(owner.values[name]), leaves(value), strict=True):
            if not isinstance(slot, Var):
                continue
            self.block.append(Assign((converted(leaf, slot.type, node),), slot))
            if ir.is_list(slot.type) and not (is_new_list(leaf) or leaf in self.unnamed):
                self.unshared -= {slot, *ir.variables_read(leaf)}

    def changeable(self, node: ast.expr) -> Var:
        """Python would show a change through every name of the list, and SQL through one."""
        variable = self.value(node)
        if variable not in self.unshared or not ir.is_list(variable.type):
            stop_at(node, f"'{ast.unparse(node)}' is not a new list that only this name can see")
        return variable  # type: ignore[no-any-return]

    def assign(self, target: ast.expr, value: Value) -> None:
        if isinstance(value, tuple):
            value = self.held(value, "member")
        match target:
            case ast.Name(id=name):
                self.bind(name, value, target)
            case ast.Tuple(elts=targets) if isinstance(value, tuple) and len(value) == len(targets):
                for each, member in zip(targets, value, strict=True):
                    self.assign(each, member)
            case ast.Subscript(value=whole):
                column, item = self.changeable(whole), self.subscript(target)
                reads = item.arguments[1], converted(value, item.type, target)
                self.block.append(ir.Store(reads, column))
            case _:
                stop_at(target, f"cannot assign this to '{ast.unparse(target)}'")

    def give_back(self, value: Value, node: ast.AST) -> None:
        if ir.never_finishes(tuple(self.block)):
            return  # the value was a call that always raises
        slots = slots_for("result", self.annotation)
        if value is not None and None not in leaves(slots):
            value = filling(slots, value, node)
        self.returned.append(value)
        members = [] if value is None else leaves(value)
        self.block.append(Return(tuple(as_expression(each, node) for each in members)))

    def conditional(self, node: ast.If) -> None:
        test = self.typed(node.test, ir.BOOL)
        if isinstance(test, Const):
            self.statements(node.body if test.value else node.orelse)
            return
        blocks, defined = [], []
        for arm in (node.body, node.orelse):
            with self.branch() as block:
                self.statements(arm)
                defined += [] if ir.never_finishes(tuple(block)) else [self.defined]
            blocks.append(tuple(block))
        self.block.append(ir.If((test,), None, *blocks))
        self.defined = frozenset.intersection(*defined) if defined else self.defined

    def loop(self, node: ast.For) -> None:
        variable, source, item = self.iteration(node.iter)
        unshared = set(self.unshared)
        with self.branch() as block:
            self.assign(node.target, item)
            self.statements(node.body)
        changes = (
            x for x in ir.statements_in(tuple(block)) if isinstance(x, ir.Store | ir.Collect)
        )
        if any(each.writes in unshared - self.unshared for each in changes):
            stop_at(node, "this loop changes a list that it also shares")
        self.block.append(ir.Loop((source,), variable, tuple(block)))

    def error(self, node: ast.Call) -> Expr:
        parts = [self.typed(each, ir.TEXT) for each in node.args]
        kind = self.value(node.func)
        if kind is BadInputError and len(parts) in (1, 2):
            return apply(REFUSE, *[*parts, Const("", ir.TEXT)][:2])
        if kind is ArithmeticError and len(parts) == 1:
            return apply(GIVE_UP, *parts)
        stop_at(node, "only BadInputError and ArithmeticError can be raised")

    def statements(self, nodes: list[ast.stmt]) -> None:
        for node in nodes:
            if ir.never_finishes(tuple(self.block)):
                return
            match node:
                case ast.AnnAssign(target, ast.Subscript(_, ast.Name("int")), ast.List([])):
                    self.assign(target, Const((), ir.INTS))
                case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                    self.assign(target, self.value(value))
                case ast.AugAssign(target, operator, value):
                    operands = self.values([target, value])
                    self.assign(target, operation(type(operator), operands, node))
                case ast.Return(value):
                    self.give_back(value and self.value(value), node)
                case ast.If():
                    self.conditional(node)
                case ast.For(orelse=[]):
                    self.loop(node)
                case ast.Raise(ast.Call(keywords=[]) as error, None):
                    self.block.append(ir.Raise((self.error(error),)))
                case ast.Expr(ast.Call(ast.Attribute(whole, "append"), [item], [])):
                    column = self.changeable(whole)
                    added = self.typed(item, column.type.removesuffix("[]"))
                    self.block.append(ir.Collect((added,), column))
                case ast.Expr(ast.Call() as call):
                    if self.value(call) is not None:
                        stop_at(node, "the result of this call is not used")
                case ast.FunctionDef(name, decorator_list=[]):
                    self.bind(name, Closure(node, self.scope), node)
                case ast.Nonlocal():
                    pass
                case _:
                    stop_at(node, f"'{ast.unparse(node).splitlines()[0]}' is outside the subset")


def is_new_list(value: Value) -> bool:
    if isinstance(value, Apply) and isinstance(value.target, Routine):
        return returns_new_list(value.target)
    if isinstance(value, Apply):
        return value.target in (REPEAT, *PRIMITIVES[sort_order])
    return isinstance(value, Const) and value.value == ()


def returns_new_list(routine: Routine) -> bool:
    """And so none that it was given."""
    statements = list(ir.statements_in(routine.body))
    results = [x for each in statements if isinstance(each, Return) for x in each.reads]
    sources = [x.reads[0] for x in statements if isinstance(x, Assign) and x.writes in results]
    is_local = all(isinstance(x, Var) and x not in routine.parameters for x in results)
    return is_local and all(map(is_new_list, sources))
