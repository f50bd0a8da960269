"""A scalar function: PL/Python, PL/pgSQL, or one SQL expression with PL/pgSQL behind it."""

import ast
from dataclasses import replace
from functools import partial

from rankstats.compiler import ir
from rankstats.compiler.definitions import Definition
from rankstats.compiler.emitters.one_expression import inlinable, one_expression
from rankstats.compiler.emitters.python import Python
from rankstats.compiler.emitters.python_body import python_body, python_definitions
from rankstats.compiler.emitters.sql import plpgsql
from rankstats.compiler.lowering.entry import Entry
from rankstats.compiler.lowering.source import syntax_of, type_of
from rankstats.compiler.lowering.values import operation
from rankstats.compiler.primitives import AS_TEXT, apply
from rankstats.compiler.templates import SCHEMA
from rankstats.functions.declare import Scalar

from .builder import HELPER_COST, Builder
from .signatures import function, parameters_of, record_in, sql_type

LAST_ARGUMENTS, LAST_TEXT, ARGUMENTS = (
    ir.Var(name, ir.TEXT) for name in ("last_arguments", "last_text", "args")
)


def remembering(block: ir.Block) -> ir.Block:
    """PL/Python hands a result over as text, which costs more than most formulas do."""
    found: list[ir.Statement] = []
    for statement in block:
        if isinstance(statement, ir.Return):
            found.append(ir.Assign((apply(AS_TEXT, *statement.reads),), LAST_TEXT))
            found += [ir.Assign((ARGUMENTS,), LAST_ARGUMENTS), ir.Return((LAST_TEXT,))]
        else:
            found.append(ir.with_blocks(statement, remembering))
    return tuple(found)


def in_python(declaration: Scalar, routine: ir.Routine) -> str:
    names = ir.unique_names(routine, keep_parameters=False)
    emitter = Python(names | {each: each.name for each in (LAST_ARGUMENTS, LAST_TEXT, ARGUMENTS)})
    # The arguments are globals, which are slower to read than locals.
    unpack = f"{', '.join(names[each] for each in routine.parameters)}, = args"
    definitions = python_definitions(ir.routines_reached(routine.body), on_columns=False)
    before: ir.Block = ()
    body = routine.body
    if declaration.repeats:
        is_repeat = operation(ast.Eq, [ARGUMENTS, LAST_ARGUMENTS], syntax_of(routine.source))
        before, body = (ir.If((is_repeat,), None, (ir.Return((LAST_TEXT,)),)),), remembering(body)
        definitions |= {x.name: f"{x.name} = None" for x in (LAST_ARGUMENTS, LAST_TEXT)}
    statements = [*emitter.block(before), unpack, *emitter.block(body)]
    return python_body(declaration.reports_as, statements, definitions)


def inlined_clause(builder: Builder, declaration: Scalar) -> str:
    """For accepted input, on which it cannot raise, so that folding constants is safe.

    All else, NULL included, goes to its twin.
    """
    entry = Entry(declaration, builder.sql)
    parameters = tuple(entry.variables.values())
    slots = ", ".join(f"{{{place}}}" for place in range(len(parameters)))
    by_name = ir.Primitive((), ir.FLOAT, "", f"{SCHEMA}._{declaration.name}({slots})")
    whole = one_expression(entry.for_one_expression(), apply(by_name, *parameters), {}, entry.node)
    ir.routines_reached((ir.Return((whole,)),), builder.called)
    return inlinable(whole, {each: f'"{each.name}"' for each in parameters}, declaration.reports_as)


def define_scalar(builder: Builder, declaration: Scalar) -> list[Definition]:
    is_inlined = declaration.inlined and not builder.edition.needs_plpython
    is_python = builder.edition.needs_plpython and declaration.plpython
    returns = sql_type(declaration.result)
    result_type = returns if record_in(declaration.result) else str(type_of(declaration.result))
    entry = Entry(declaration, builder.python if is_python else builder.sql, result_type)
    routine = entry.routine()
    if is_python:
        clause = in_python(declaration, routine)
    else:
        clause = plpgsql(builder.uses(routine), declaration.reports_as)
    name, parameters, cost = declaration.name, parameters_of(declaration), builder.cost(declaration)
    public = partial(function, name, parameters, returns, cost, comment=declaration.comment)
    if not is_inlined:
        return [public(clause, entry.is_strict)]
    bare = tuple(replace(each, default=None) for each in parameters)
    twin = function(f"_{name}", bare, returns, HELPER_COST, clause, entry.is_strict)
    return [twin, public(inlined_clause(builder, declaration))]
