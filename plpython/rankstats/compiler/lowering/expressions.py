"""Python expressions to the typed tree. `statements.py` adds statements and calls."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from types import ModuleType

from rankstats.compiler import ir
from rankstats.compiler.ir import Apply, Assign, Collect, Const, Expr, If, Statement, Var
from rankstats.compiler.primitives import (
    AND,
    IS_NULL,
    ITEM,
    JOIN,
    NOT,
    OR,
    RANGE,
    REPEAT,
    apply,
    choice,
)
from rankstats.functions.text import format_number

from .source import Closure, Scope, stop_at
from .values import EMPTY, Value, as_expression, constant, converted, leaves, mapped, operation


class Expressions(ABC):
    def __init__(self) -> None:
        self.block: list[Statement] = []  # where the statements that an expression needs go
        self.scope = Scope.of([], {})
        self.defined: frozenset[tuple[Scope, str]] = frozenset()  # on every path to here
        self.unshared: set[Var] = set()  # lists that no other name can see
        self.unnamed: set[Var] = set()  # the results of comprehensions

    @abstractmethod
    def call(self, function: Value, arguments: list[Value], node: ast.AST) -> Value: ...

    @abstractmethod
    def assign(self, target: ast.expr, value: Value) -> None: ...

    @contextmanager
    def branch(self, scope: Scope | None = None) -> Iterator[list[Statement]]:
        """Collects the statements of code that may not run."""
        saved = self.block, self.defined, self.scope
        self.block, self.scope = [], scope or self.scope
        yield self.block
        self.block, self.defined, self.scope = saved

    def held(self, value: Value, name: str) -> Value:
        """In new variables, so that it is evaluated once, and now."""

        def hold(leaf: Value) -> Value:
            if not isinstance(leaf, Var | Apply):
                return leaf
            self.block.append(Assign((leaf,), variable := Var(name, leaf.type)))
            return variable

        return mapped(value, hold)

    def name(self, node: ast.Name) -> Value:
        owner = self.scope.owner(node.id)
        if isinstance(owner, Scope):
            if (owner, node.id) not in self.defined:
                stop_at(node, f"{node.id} may have no value here")
            return owner.values[node.id]
        if node.id not in owner:
            stop_at(node, f"{node.id} is not defined")
        return constant(owner[node.id], node)

    def values(self, nodes: list[ast.expr]) -> list[Value]:
        """Left to right: what an inlined call does must not reach back to an earlier operand."""
        values: list[Value] = []
        for node in nodes:
            start = len(self.block)
            value = self.value(node.value if isinstance(node, ast.Starred) else node)
            earlier = [leaf for leaf in leaves(tuple(values)) if isinstance(leaf, Expr)]
            if {*ir.variables_read(*earlier)} & {*ir.variables_written(tuple(self.block[start:]))}:
                stop_at(node, "this changes a variable that the same expression has read")
            if isinstance(node, ast.Starred) and not isinstance(value, tuple):
                stop_at(node, "only a tuple can be unpacked")
            values += value if isinstance(node, ast.Starred) else [value]
        return values

    def typed(self, node: ast.expr, wanted: ir.Type) -> Expr:
        return converted(self.value(node), wanted, node)

    def either(self, test: Expr, arms: list[Callable[[], Value]], node: ast.AST) -> Value:
        if isinstance(test, Const):
            return arms[0 if test.value else 1]()
        blocks, values = [], []
        for arm in arms:
            with self.branch() as block:
                values.append(as_expression(arm(), node))
            blocks.append(block)
        if values[0].type != values[1].type:
            stop_at(node, f"one arm is {values[0].type} and the other {values[1].type}")
        if not any(blocks):
            return choice(test, *values)
        result = Var("chosen", values[0].type)
        body, orelse = ((*b, Assign((v,), result)) for b, v in zip(blocks, values, strict=True))
        self.block.append(If((test,), None, body, orelse))
        return result

    def joined(self, first: Expr, is_and: bool, second: Callable[[], Expr], node: ast.AST) -> Expr:
        arms: list[Callable[[], Value]] = [second, lambda: Const(not is_and, ir.BOOL)]
        result: Expr = self.either(first, arms if is_and else arms[::-1], node)
        if isinstance(result, Apply) and not isinstance(first, Const):
            return apply(AND if is_and else OR, first, result.arguments[1 if is_and else 2])
        return result

    def comparison(
        self, left: Value, links: list[tuple[ast.cmpop, ast.expr]], node: ast.AST
    ) -> Expr:
        (relation, right_node), *rest = links
        right = self.held(self.value(right_node), "operand")
        if isinstance(relation, ast.Is | ast.IsNot) and right is None:
            test = apply(IS_NULL, as_expression(left, node))
            test = test if isinstance(relation, ast.Is) else apply(NOT, test)
        else:
            test = operation(type(relation), [left, right], node)
        if not rest:
            return test
        return self.joined(test, True, lambda: self.comparison(right, rest, node), node)

    def iteration(self, node: ast.expr) -> tuple[Var, Expr, Value]:
        """A loop's variable, what it runs over, and the item that it stands for."""
        index = Var("i", ir.INT)
        match node:
            case ast.Call(
                func=ast.Name() as function, args=[_] | [_, _] as bounds, keywords=[]
            ) if self.name(function) is range:
                limits = [Const(0, ir.INT), *(self.typed(each, ir.INT) for each in bounds)]
                return index, apply(RANGE, *limits[-2:]), index
            case ast.Call(func=ast.Name() as function, args=lists) if self.name(function) is zip:
                columns = [self.column(each) for each in lists]
                source = apply(RANGE, Const(0, ir.INT), operation(len, columns[:1], node))
                return index, source, tuple(item_of(each, index) for each in columns)
        column = self.column(node)
        item = Var("item", column.type.removesuffix("[]"))
        return item, column, item

    def column(self, node: ast.expr) -> Expr:
        column: Expr = as_expression(self.value(node), node)
        if not ir.is_list(column.type):
            stop_at(node, f"'{ast.unparse(node)}' is not a list")
        self.unshared -= set(ir.variables_read(column))
        return self.held(column, "column")  # type: ignore[no-any-return]

    def comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> Var:
        """A list, or for a generator its sum."""
        clause, *others = node.generators
        if others or len(clause.ifs) > 1:
            stop_at(node, "a comprehension takes one for and at most one if")
        variable, source, item = self.iteration(clause.iter)
        with self.branch(Scope.of([clause.target], self.scope)) as body:
            self.assign(clause.target, item)
            tests = tuple(self.typed(each, ir.BOOL) for each in clause.ifs)
            with self.branch() as kept:
                term = as_expression(self.value(node.elt), node)
            if isinstance(node, ast.GeneratorExp) and term.type == ir.FLOAT:
                result, start = Var("total", ir.FLOAT), Const(0.0, ir.FLOAT)
            elif isinstance(node, ast.ListComp) and term.type in (ir.FLOAT, ir.INT):
                result = Var("items", f"{term.type}[]")
                start = Const((), result.type)
            else:
                stop_at(node, "a sum takes floats, and a list floats or ints")
            kept.append(Collect((term,), result))
            body += [If(tests, None, tuple(kept))] if tests else kept
        self.block += [Assign((start,), result), ir.Rows((source,), variable, tuple(body))]
        self.unnamed.add(result)
        return result

    def subscript(self, node: ast.Subscript) -> Value:
        match self.value(node.value), node.slice:
            case tuple() as members, ast.Slice(ast.Constant(int(start)), None, None):
                return members[start:]
            case whole, place:
                index = self.typed(place, ir.INT)
        if isinstance(whole, tuple) and isinstance(index, Const):
            return whole[index.value]
        column = as_expression(whole, node)
        if not ir.is_list(column.type) or (isinstance(index, Const) and index.value < 0):
            stop_at(node, "only a list can be indexed, and only from its start")
        return item_of(column, index)

    def text(self, node: ast.expr) -> Expr:
        match node:
            case ast.FormattedValue(value=inner, conversion=-1, format_spec=None):
                value = as_expression(self.value(inner), node)
                return value if value.type == ir.TEXT else operation(format_number, [value], node)
        return self.typed(node, ir.TEXT)

    def value(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=value):
                return constant(value, node)
            case ast.Name():
                return self.name(node)
            case ast.Tuple(elts=members):
                return tuple(self.values(members))
            case ast.List(elts=[]):
                return EMPTY
            case ast.Attribute(value=owner, attr=field):
                whole = self.value(owner)
                if isinstance(whole, ModuleType):
                    return constant(getattr(whole, field), node)
                if field in getattr(whole, "_fields", ()):
                    return getattr(whole, field)
            case ast.Subscript():
                return self.subscript(node)
            case ast.BinOp(ast.List(elts=[item]), ast.Mult(), count):
                member = as_expression(self.value(item), node)
                member = member if member.type == ir.INT else converted(member, ir.FLOAT, node)
                return Apply(REPEAT, (member, self.typed(count, ir.INT)), f"{member.type}[]")
            case ast.BinOp(left, operator, right):
                return operation(type(operator), self.values([left, right]), node)
            case ast.UnaryOp(unary, operand):
                return operation(type(unary), [self.value(operand)], node)
            case ast.BoolOp(joiner, [first, *others]):
                result = self.typed(first, ir.BOOL)
                for other in others:
                    is_and = isinstance(joiner, ast.And)
                    result = self.joined(result, is_and, lambda: self.typed(other, ir.BOOL), node)  # noqa: B023
                return result
            case ast.Compare(left, relations, rights):
                links = list(zip(relations, rights, strict=True))
                return self.comparison(self.held(self.value(left), "operand"), links, node)
            case ast.IfExp(test, body, orelse):
                arms = [lambda: self.value(body), lambda: self.value(orelse)]
                return self.either(self.typed(test, ir.BOOL), arms, node)
            case ast.JoinedStr(values=[_, *_] as parts):
                return reduce(lambda left, right: apply(JOIN, left, right), map(self.text, parts))
            case ast.Lambda():
                return Closure(node, self.scope)
            case ast.ListComp():
                return self.comprehension(node)
            case ast.Call(ast.Name() as function, [ast.GeneratorExp() as terms], []) if (
                self.name(function) is sum
            ):
                return self.comprehension(terms)
            case ast.Call(callee, operands, []):
                return self.call(self.value(callee), self.values(operands), node)
        stop_at(node, f"'{ast.unparse(node)}' is outside the subset")


def item_of(column: Expr, index: Expr) -> Expr:
    return Apply(ITEM, (column, index), column.type.removesuffix("[]"))
