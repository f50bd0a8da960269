"""Every object of an edition as it stands today."""

from dataclasses import replace
from functools import cache

from rankstats.compiler.templates import SCHEMA
from rankstats.functions import declarations
from rankstats.functions.declare import Aggregate, Declaration, Prior, Scalar, Table
from rankstats.functions.tables import Layout

from . import ir
from .ddl.builder import Builder
from .ddl.priors import define_prior
from .ddl.scalars import define_scalar
from .ddl.signatures import composite, record_in
from .ddl.tables import define_table
from .ddl.written import define_aggregate, define_primitives
from .definitions import Definition, Parameter
from .editions import PLPYTHON, SQL, Edition
from .emitters.python_body import python_definitions, runtime
from .lowering.tables import entry_of

DEFINERS = {
    Scalar: define_scalar,
    Table: define_table,
    Prior: define_prior,
    Aggregate: define_aggregate,
}


def composites(declared: list[Declaration]) -> list[Definition]:
    records = [each.rows for each in declared if isinstance(each, Prior)]
    results = [each.result for each in declared if isinstance(each, Scalar | Prior)]
    results += [x.result for x in declared if isinstance(x, Table) and not Layout(x).has_rows]
    records += filter(None, map(record_in, results))
    return sorted(map(composite, set(records)), key=lambda each: each.name)


def in_schema(definition: Definition, schema: str) -> Definition:
    def named(text: str) -> str:
        return text.replace(SCHEMA, schema)

    older = definition.older_body
    return replace(
        definition,
        schema=schema,
        parameters=tuple(
            Parameter(x.name, named(x.type), x.default) for x in definition.parameters
        ),
        returns=named(definition.returns),
        body=named(definition.body),
        comment=definition.comment if definition.is_public else "Internal.",
        older_body=older and (older[0], named(older[1])),
    )


def compile_schema(edition: Edition, declared: list[Declaration]) -> list[Definition]:
    """In an order in which they can be created."""
    builder = Builder(edition)
    primitives = define_primitives(builder)
    own = [x for each in declared for x in DEFINERS[type(each)](builder, each)]  # type: ignore[operator]
    found = [*composites(declared), *builder.helpers(), *primitives, *own]
    return [in_schema(each, edition.schema) for each in found]


@cache
def definitions(edition: Edition) -> list[Definition]:
    return compile_schema(edition, declarations())


def listing() -> str:
    """For review. PL/Python bodies repeat what they share, and here each part stands once."""
    builder = Builder(PLPYTHON)
    compiled = [each for each in declarations() if isinstance(each, Scalar | Table | Prior)]
    entries = [
        replace(entry_of(each, builder.python).routine(), name=each.source.__name__)
        for each in compiled
        if getattr(each, "plpython", True)
    ]
    helpers = ir.routines_reached(tuple(x for each in entries for x in each.body))
    python = python_definitions(sorted([*entries, *helpers], key=lambda each: each.name), True)
    in_sql = [each.create() for each in definitions(SQL)]
    others = [
        replace(each, body=each.body.partition("$python$")[0] + "...").create()
        if "$python$" in each.body
        else each.create()
        for each in definitions(PLPYTHON)
    ]
    shared = {text.replace(f"{SQL.schema}.", f"{PLPYTHON.schema}.") for text in in_sql}
    sections = {
        f"The {SQL.title}": in_sql,
        f"The {PLPYTHON.title}, where it differs": [text for text in others if text not in shared],
        "The compiled Python in its bodies": list(python.values()),
        "The runtime in its bodies": list(runtime().values()),
    }
    return "\n".join(
        f"==== {title}\n\n" + "".join(f"{x}\n\n" for x in parts)
        for title, parts in sections.items()
    )
