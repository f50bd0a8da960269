"""What an expression lowers to: a typed tree, a tuple of such values, a function, or None.

Tuples and functions exist only while compiling. A tuple becomes several variables.
"""

import ast
from collections.abc import Callable
from inspect import get_annotations
from types import ModuleType
from typing import Any, get_args, get_origin

from rankstats.compiler import ir
from rankstats.compiler.ir import Const, Expr
from rankstats.compiler.primitives import AS_OPERAND, PRIMITIVES, TO_FLOAT, apply
from rankstats.functions.roles import bare

from .source import TYPES, stop_at, type_of

Value = Any
LARGEST_INT = 2**31 - 1
EMPTY = Const((), ir.FLOATS)


def constant(thing: object, node: ast.AST) -> Value:
    if isinstance(thing, Expr):
        return thing
    if isinstance(thing, tuple):
        return rebuilt(thing, [constant(each, node) for each in thing])
    if type(thing) is int and abs(thing) > LARGEST_INT:
        stop_at(node, f"{thing} is too large for an SQL integer")
    if type(thing) in (float, int, bool, str):
        return Const(thing, TYPES[type(thing)])
    if thing is None or callable(thing) or isinstance(thing, ModuleType):
        return thing
    stop_at(node, f"'{ast.unparse(node)}' is not a number, a text, a tuple or a function")


def rebuilt(model: tuple[Any, ...], members: list[Value]) -> Value:
    return type(model)(*members) if hasattr(model, "_fields") else tuple(members)


def leaves(value: Value) -> list[Value]:
    return [x for each in value for x in leaves(each)] if isinstance(value, tuple) else [value]


def mapped(value: Value, change: Callable[[Value], Value]) -> Value:
    if isinstance(value, tuple):
        return rebuilt(value, [mapped(each, change) for each in value])
    return change(value)


def slots_for(name: str, annotation: Any) -> Value:
    """New variables in the shape of an annotation, with None for a part that has no SQL type."""
    annotation = bare(annotation)
    if hasattr(annotation, "_fields"):
        fields = get_annotations(annotation).items()
        return annotation(*(slots_for(f"{name}_{field}", each) for field, each in fields))
    if get_origin(annotation) is tuple:
        return tuple(slots_for(name, each) for each in get_args(annotation))
    kind = type_of(annotation)
    return ir.Var(name, kind) if kind else None


def filling(slots: Value, value: Value, node: ast.AST) -> Value:
    """The value in the shape and the types of the slots."""
    if not isinstance(slots, tuple):
        return converted(value, slots.type, node)
    if not isinstance(value, tuple) or len(value) != len(slots):
        stop_at(node, f"a tuple of {len(slots)} values is needed here")
    return rebuilt(slots, [filling(*pair, node) for pair in zip(slots, value, strict=True)])


def is_static(value: Value) -> bool:
    return not any(isinstance(leaf, ir.Var | ir.Apply) for leaf in leaves(value))


def as_expression(value: Value, node: ast.AST) -> Expr:
    """A tuple of constants serves as a table."""
    if isinstance(value, Expr):
        return value
    is_table = isinstance(value, tuple) and all(isinstance(each, Const) for each in value)
    if is_table and len(kinds := {each.type for each in value}) == 1:
        return Const(tuple(each.value for each in value), f"{kinds.pop()}[]")
    stop_at(node, f"'{ast.unparse(node)}' has no SQL type")


def converted(value: Value, wanted: ir.Type, node: ast.AST) -> Expr:
    expression = as_expression(value, node)
    if (expression.type, wanted) == (ir.INT, ir.FLOAT):
        return apply(TO_FLOAT, expression)
    if expression == EMPTY and ir.is_list(wanted):
        return Const((), wanted)
    if expression.type != wanted:
        stop_at(node, f"{wanted} is needed here, and this is {expression.type}")
    return expression


def operation(key: object, values: list[Value], node: ast.AST) -> Expr:
    """The primitive for this syntax or function that fits the arguments' types."""
    arguments = [as_expression(each, node) for each in values]
    for primitive in PRIMITIVES.get(key, []):
        pairs = list(zip(arguments, primitive.parameters, strict=False))
        if len(arguments) == len(primitive.parameters) and all(
            each.type == wanted or (each.type, wanted) == (ir.INT, ir.FLOAT)
            for each, wanted in pairs
        ):
            return apply(primitive, *(operand(key, *pair, node) for pair in pairs))
    kinds = ", ".join(each.type for each in arguments)
    stop_at(node, f"'{ast.unparse(node)}' on ({kinds}) is outside the subset")


def operand(key: object, value: Expr, wanted: ir.Type, node: ast.AST) -> Expr:
    if isinstance(key, type) and value.type != wanted and not isinstance(value, Const):
        return apply(AS_OPERAND, value)
    return converted(value, wanted, node)
