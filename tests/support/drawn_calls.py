"""Seeded calls of every function that a database has, and the exact text of their results.

Nothing here knows a function's arguments. A *shape* gives each argument a family of values, and
the search moves on from the shapes that the server accepted, one argument at a time.
"""

import random
import re
from dataclasses import dataclass

from psycopg.types.json import Jsonb

from rankstats.compiler.editions import PLPYTHON

from .samples import confidence, log_uniform, probability, whole

FUNCTIONS = """
    SELECT proname, ARRAY(SELECT unnest(proargtypes)::regtype::text), pronargdefaults,
           prokind = 'a', proretset, coalesce(relnatts, 0)
    FROM pg_proc LEFT JOIN pg_class ON reltype = proargtypes[0]
    WHERE pronamespace = %s::regnamespace AND NOT starts_with(proname, '_')
    ORDER BY 1, 2
"""
NUMBER = "double precision"

# A family makes a value from a generator and the number of its row.
PLAIN_NUMBERS = [
    lambda rng, _: confidence(rng),
    lambda rng, _: rng.choice([0.5, 1, 1]),
    lambda rng, _: rng.randint(1, 5),
    lambda rng, _: rng.uniform(1, 5),
    lambda rng, _: rng.randint(5, 100),
]
NUMBERS = [
    *PLAIN_NUMBERS,
    lambda rng, _: rng.choice([0, 1]),
    lambda rng, _: rng.choice([None, rng.randint(0, 5), rng.randint(1, 5)]),
    lambda rng, _: rng.gauss(0, rng.choice([1, 12, 1000])),
    lambda rng, _: probability(rng, 1e-12),
    lambda rng, _: rng.randint(1, 999) / 1000,
    lambda rng, _: whole(rng, 100, 1e6),
    lambda rng, _: whole(rng, 1e6, 2**53),
    lambda rng, _: log_uniform(rng, 1e-320, 1e-12),
    lambda rng, _: rng.choice([-1, 1]) * log_uniform(rng, 1e12, 1e300),
    lambda rng, _: rng.choice(["Infinity", "-Infinity", "-0", 1 - 2**-53, 2**53]),
]
KEYS = [lambda _, i: i, lambda _, i: i // 4, lambda _, i: i % 4, lambda _, i: (i + 1) % 4]
TIMES = [lambda rng, _: f"20{rng.randrange(30):02}-03-04 05:06:{rng.uniform(0, 59):09.6f}+00"]
FAMILIES = {
    NUMBER: NUMBERS,
    "integer": [lambda rng, _: rng.randint(1, 2), lambda *_: 5],
    "bigint": [lambda rng, _: rng.randint(1, 5), lambda rng, _: 2**62 + rng.randrange(99)],
    "numeric": NUMBERS,
    "boolean": [lambda rng, _: rng.random() < 0.5],
    "interval": [lambda rng, _: f"{log_uniform(rng, 60, 1e7):f} seconds"],
    "key": KEYS,
    "date": TIMES,
    "time without time zone": TIMES,
    "timestamp with time zone": TIMES,
    "timestamp without time zone": TIMES,
}
ROW_COUNTS = [1, 2, 5, 5, 8, 8, 12, 12, 24]
ROWS_FOR_NUMPY = 132


@dataclass(frozen=True)
class Form:
    """One way to call a function: an expression in the texts `given[1]`, `given[2]` and so on."""

    function: str
    types: tuple
    expression: str

    @property
    def has_columns(self):
        return any(each.endswith("[]") for each in self.types)

    def results(self, database, calls):
        """By call, leaving out those that are refused."""
        database.run(f"""
            CREATE OR REPLACE FUNCTION pg_temp.attempt(given text[]) RETURNS text AS $$
            BEGIN
              RETURN coalesce(({self.expression})::text, 'NULL');
            EXCEPTION WHEN data_exception OR program_limit_exceeded
              -- Version 1 lacked some calls in the SQL edition, or with an older scipy or Python.
              OR feature_not_supported OR external_routine_exception OR undefined_function
              THEN RETURN NULL;
            END $$ LANGUAGE plpgsql""")
        query = """
            SELECT pg_temp.attempt(ARRAY(SELECT jsonb_array_elements_text(call)))
            FROM jsonb_array_elements(%s) AS call"""
        found = database.column(query, [Jsonb(calls)])
        return {call: text for call, text in zip(calls, found, strict=True) if text is not None}


def arguments_of(types):
    kinds = ("integer[]" if each == "key[]" else each for each in types)
    return [f"given[{place}]::{kind}" for place, kind in enumerate(kinds, 1)]


def plain_form(name, types, returns_rows):
    call = f"{name}({', '.join(arguments_of(types))})"
    return Form(
        name, types, f"ARRAY(SELECT r::text FROM {call} r ORDER BY 1)" if returns_rows else call
    )


def aggregate_form(name, types, fields):
    columns = tuple(f"{each}[]" for each in [NUMBER] * fields or types)
    names = ", ".join("abcdef"[: len(columns)])
    call = f"{name}(({names}))" if fields else f"{name}({names})"
    window = " OVER (ORDER BY a)" if name == "midrank" else ""
    source = f"unnest({', '.join(arguments_of(columns))}) AS t ({names})"
    return Form(name, columns, f"ARRAY(SELECT ({call}{window})::text FROM {source})")


def forms_in(database):
    """Each public function with all its arguments, and with none that has a default."""
    for name, types, defaults, is_aggregate, returns_rows, fields in database.rows(
        FUNCTIONS, [database.schema]
    ):
        types = tuple("key[]" if each.startswith("any") else each for each in types)
        if is_aggregate:
            yield aggregate_form(name, types, fields)
            continue
        for count in sorted({len(types) - defaults, len(types)}):
            yield plain_form(name, types[:count], returns_rows)


def options_of(database, form, rng):
    """The values of its text argument, as its own refusal of another lists them."""
    query = re.sub(r"given\[(\d+)\]", r"(%(given)s::text[])[\1]", f"SELECT {form.expression}")
    for _ in range(200):
        call = call_of(rng, form, plain_shape(rng, form), "unheard of")
        message = database.error(query, {"given": list(call)}).message_primary
        if "one of " in message:
            return re.findall(r"[\w-]+", message.partition("one of ")[2])
    raise AssertionError(f"{form.function} does not list its options")


def families_of(kind):
    return FAMILIES.get(kind.removesuffix("[]"), [None])


def plain_shape(rng, form):
    families = map(families_of, form.types)
    return [rng.choice(PLAIN_NUMBERS if each is NUMBERS else each) for each in families]


def varied(rng, form, shape):
    place = rng.randrange(len(shape))
    return [*shape[:place], rng.choice(families_of(form.types[place])), *shape[place + 1 :]]


def call_of(rng, form, shape, option, row_count=None):
    rows = range(row_count or rng.choice(ROW_COUNTS))

    def text(kind, family):
        if kind == "text":
            return option
        if kind.endswith("[]"):
            members = (family(rng, row) for row in rows)
            return "{" + ",".join("NULL" if x is None else f'"{x}"' for x in members) + "}"
        return None if (value := family(rng, 0)) is None else str(value)

    return tuple(map(text, form.types, shape))


def is_telling(result):
    """A NULL, alone or as the first field, is the answer to all sorts of input."""
    return not re.match(r'[{"]*(NULL|\(,|})', result)


def search(database, form, rng, option, count):
    found, shapes = {}, []
    for _ in range(30):
        tried = [
            varied(rng, form, rng.choice(shapes))
            if shapes and rng.random() < 0.8
            else plain_shape(rng, form)
            for _ in range(count // 3 if shapes else 30)
        ]
        calls = {call_of(rng, form, shape, option): shape for shape in tried}
        results = form.results(database, list(calls))
        shapes += [calls[call] for call, result in results.items() if is_telling(result)]
        found |= results
        if len(shapes) >= count:
            break
    if form.has_columns and database.schema == PLPYTHON.schema:
        long_calls = [call_of(rng, form, shape, option, ROWS_FOR_NUMPY) for shape in shapes[:2]]
        found |= form.results(database, long_calls)
    return found


def drawn_results(database, form):
    """By call, for each of its options."""
    rng, count = random.Random(form.expression), 15 if form.has_columns else 90
    options = options_of(database, form, rng) if "text" in form.types else [None]
    searches = (search(database, form, rng, option, count) for option in options)
    return {call: result for found in searches for call, result in found.items()}
