"""A scalar function: PL/Python, PL/pgSQL, or one SQL expression with PL/pgSQL behind it."""

from collections.abc import Callable
from dataclasses import replace

from rankstats.compiler import ir
from rankstats.compiler.definitions import Definition
from rankstats.compiler.emitters.one_expression import inlinable, one_expression
from rankstats.compiler.emitters.python import Python
from rankstats.compiler.emitters.python_body import python_body, python_definitions
from rankstats.compiler.emitters.sql import plpgsql
from rankstats.compiler.lowering.entry import Entry
from rankstats.compiler.lowering.source import refuse, type_of
from rankstats.compiler.primitives import AND, apply, choice
from rankstats.compiler.templates import SCHEMA
from rankstats.functions.declare import Scalar

from .builder import HELPER_COST, Builder
from .signatures import function, parameters_of, record_in, sql_type

# PL/Python hands a result over as text, which costs more than most formulas do.
REPEAT = ["if args == last_arguments:", "    return last_text"]
REMEMBER = "last = {}; last_text = f'{{last!r}}'; last_arguments = args; return last_text"


def in_python(declaration: Scalar, routine: ir.Routine) -> str:
    names = ir.unique_names(routine, keep_parameters=False)
    emitter = Python(names, before_return=REMEMBER if declaration.repeats else "")
    # The arguments are globals, which are slower to read than locals.
    statements = [f"{', '.join(names[each] for each in routine.parameters)}, = args"]
    statements += emitter.block(routine.body)
    definitions = python_definitions(ir.routines_reached(routine.body), on_columns=False)
    if declaration.repeats:
        statements = [*REPEAT, *statements]
        definitions |= {name: f"{name} = None" for name in ("last_arguments", "last_text")}
    return python_body(declaration.reports_as, statements, definitions)


def as_one_expression(builder: Builder, declaration: Scalar) -> str:
    """For accepted input, on which it cannot raise, so that folding constants is safe.

    All else, NULL included, goes to its twin.
    """
    entry = Entry(declaration, builder.sql)
    parameters = tuple(entry.variables.values())
    slots = ", ".join(f"{{{place}}}" for place in range(len(parameters)))
    by_name = ir.Primitive((), ir.FLOAT, "", f"{SCHEMA}._{declaration.name}({slots})")
    twin = ir.Apply(by_name, parameters, ir.FLOAT)

    def expression(block: ir.Block) -> ir.Expr:
        return one_expression(block, twin, entry.node)

    def test(predicate: Callable[..., bool]) -> ir.Expr:
        return expression(entry.test_block(lambda: entry.holds(predicate)))

    accepted = expression(entry.test_block(entry.all_accepted))
    body = expression(entry.unchecked_block())
    whole = choice(accepted, body, twin)
    if declaration.usual_if:
        if not isinstance(body, ir.Apply) or body.arguments[0] != test(declaration.usual_if):
            refuse(entry.node, "the function must open with its usual_if")
        usual, first, rest = body.arguments
        whole = choice(usual, first, choice(accepted, rest, twin))
    if declaration.called_if:
        predicate, callee = declaration.called_if
        call = ir.Apply(builder.sql.routine(callee), parameters, ir.FLOAT)
        whole = choice(apply(AND, accepted, test(predicate)), call, whole)
    ir.routines_reached((ir.Return((whole,)),), builder.called)
    names = {each: f'"{each.name}"' for each in parameters}
    return inlinable(whole, names, declaration.reports_as)


def define_scalar(builder: Builder, declaration: Scalar) -> list[Definition]:
    is_inlined = declaration.inlined_in in ("both", builder.edition.name)
    is_python = builder.edition.needs_plpython and declaration.plpython and not is_inlined
    returns = sql_type(declaration.result)
    result_type = returns if record_in(declaration.result) else str(type_of(declaration.result))
    entry = Entry(declaration, builder.python if is_python else builder.sql, result_type)
    routine = entry.routine()
    if is_python:
        clause = in_python(declaration, routine)
    else:
        clause = plpgsql(builder.uses(routine), declaration.reports_as)
    name, parameters, cost = declaration.name, parameters_of(declaration), builder.cost(declaration)
    if not is_inlined:
        return [
            function(
                name,
                parameters,
                returns,
                cost,
                clause,
                entry.is_strict,
                comment=declaration.comment,
            )
        ]
    bare = tuple(replace(each, default=None) for each in parameters)
    expression = as_one_expression(builder, declaration)
    return [
        function(f"_{name}", bare, returns, HELPER_COST, clause, entry.is_strict),
        function(name, parameters, returns, cost, expression, comment=declaration.comment),
    ]
