"""What is SQL by nature, and so is written in sql/: aggregates and primitives."""

from rankstats.compiler.definitions import Definition, Parameter, quote
from rankstats.compiler.emitters.python_body import python_body
from rankstats.compiler.templates import SCHEMA, fill, template
from rankstats.functions.declare import DOUBLE, MAX_ROWS, Aggregate
from rankstats.numerics import portable

from .builder import HELPER_COST, Builder
from .signatures import function

SUPPORT_OPTIONS = {"step": "SFUNC", "combine": "COMBINEFUNC", "final": "FINALFUNC"}


def listed(types: dict[str, str]) -> tuple[Parameter, ...]:
    return tuple(Parameter(name, kind) for name, kind in types.items())


def define_aggregate(builder: Builder, declaration: Aggregate) -> list[Definition]:
    builder.needs(*declaration.calls)
    name, state, found = declaration.name, declaration.state, []
    if isinstance(state, dict):
        suffix = "_".join(declaration.parameters.values()).replace(" ", "_")
        found.append(Definition("TYPE", SCHEMA, f"_{name}_of_{suffix}", listed(state)))
        state = found[0].signature
    signatures = {
        "step": ({"state": state, **declaration.parameters}, state),
        "combine": ({"ours": state, "theirs": state}, state),
        "final": ({"state": state}, declaration.returns),
    }
    known = {"schema": SCHEMA, "state_type": state}
    spellings = {mark: fill(text, known.get) for mark, text in declaration.spellings.items()}
    options = [f"STYPE = {state}", "PARALLEL = SAFE"]
    options += [f"INITCOND = {quote(declaration.initial)}"] if declaration.initial else []
    for support, cost in declaration.supports.items():
        types, returns = signatures[support]
        clause = template(f"{name}_{support}", **spellings)
        found.append(function(f"_{name}_{support}", listed(types), returns, cost, clause))
    for support in (*declaration.supports, *declaration.declared_supports):
        options.append(f"{SUPPORT_OPTIONS[support]} = {SCHEMA}._{name}_{support}")
    parameters, body = listed(declaration.parameters), f"({', '.join(options)})"
    return [
        *found,
        Definition(
            "AGGREGATE", SCHEMA, name, parameters, declaration.returns, body, declaration.comment
        ),
    ]


def define_primitives(builder: Builder) -> list[Definition]:
    """The functions that generated SQL takes for granted."""
    texts = dict.fromkeys(["caller", "name", "first_name"], "text")
    shape = dict.fromkeys(["first_dimensions", "first_length"], "integer")
    numbers = listed({**texts, "vals": f"{DOUBLE}[]", **shape})
    x = listed({"x": DOUBLE})
    found = [
        function("_format_number", x, "text", HELPER_COST, template("format_number"), True),
        function(
            "_numbers",
            numbers,
            f"{DOUBLE}[]",
            HELPER_COST,
            template("numbers", max_rows=str(MAX_ROWS)),
        ),
    ]
    if builder.edition.needs_plpython:
        status = python_body("rankstats", ["return numpy_status()"], {})
        return [*found, function("_numpy_status", (), "text", HELPER_COST, status)]
    builder.needs(portable.erfc_by_series)
    before_16 = function("_erfc", x, DOUBLE, 1, f"LANGUAGE sql RETURN {SCHEMA}._erfc_by_series(x)")
    return [
        *found,
        function(
            "_erfc", x, DOUBLE, 1, "LANGUAGE sql RETURN erfc(x)", older_body=(16, before_16.body)
        ),
    ]
