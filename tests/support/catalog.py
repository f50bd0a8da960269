"""The public functions, found in the catalog so that none is forgotten, and calls to try on them.

The calls follow from each declaration, so a new function needs no entry here.
"""

import itertools
import random
import re
from dataclasses import dataclass
from functools import cached_property

import psycopg

from rankstats.errors import BadInputError
from rankstats.functions import declarations
from rankstats.functions.declare import Signed

NUMBER, NUMBERS_ARRAY = "double precision", "double precision[]"
IDS = ("anycompatiblearray", "anyarray")
KEYS = {"seconds": "{2,3,1}", "people": "{1,1,2}", "items": "{1,2,1}"}
# Arrays here have three rows, but a reliability needs two people who each answer two items.
FOURTH_ANSWER = ["2", "2", "8"]
NUMBERS = [
    "NaN", "Infinity", "-Infinity", "-1.7e308", "-1e150", "-1", "-5e-324", "-0", "0", "5e-324",
    "1e-310", "1e-200", "1e-150", "1e-100", "1e-30", "1e-17", "1e-5", "0.5", "0.9999999999999999",
    "1", "1.0000000000000002", "2", "40", "1e12", "9007199254740992", "9007199254740994", "1e30",
    "1e150", "1e300", "1.7e308",
]  # fmt: skip
PLAUSIBLE = NUMBERS[7:-2]
TIMES = ["infinity", "-infinity", "4713-01-01 00:00+00 BC", "294276-12-30 00:00+00", "epoch"]
ORDINARY = {
    "integer": "5",
    "boolean": "true",
    "boolean[]": "{t,f,t}",
    "interval": "1 day",
    **dict.fromkeys(["bigint", "numeric"], "3"),
    **dict.fromkeys(
        [
            "date",
            "time without time zone",
            "timestamp with time zone",
            "timestamp without time zone",
        ],
        "2024-05-01 12:00+00",
    ),
}
EXTREME = {
    NUMBER: NUMBERS,
    "integer": ["-2147483648", "0", "1", "3", "2147483647"],
    "text": ["", "'; --", "é%s"],
    "boolean": ["false"],
    "boolean[]": ["{}", "{f,f,f}", "{t,t,t}", "{t,NULL,f}", "{{t,f},{f,t}}"],
    NUMBERS_ARRAY: ["{}", "{1}", "{NULL,NULL,NULL}", "{{1,2},{3,4}}"]
    + [f"{{{x},{y},{y}}}" for x in NUMBERS for y in ("1", x)],
    **{kind: ["{}", "{7,7,7}", "{NULL,1,2}", "[-3:-1]={4,5,6}", "{{1,2,3}}"] for kind in IDS},
    **dict.fromkeys(["date", "timestamp with time zone", "timestamp without time zone"], TIMES),
    "time without time zone": ["24:00"],
    "interval": ["0", "-1 day", "1 microsecond", "178000000 years"],
    "bigint": ["-9223372036854775808", "9223372036854775807"],
    "numeric": ["NaN", "Infinity", "1e-1000"],
}


def options_of(kind):
    try:
        kind.settle("option", "")
    except BadInputError as error:
        return error.message.partition("one of ")[2].split(", ")


@dataclass(frozen=True)
class Function:
    name: str
    parameters: list
    types: list
    fields: int  # of its composite argument, if it has one

    @cached_property
    def declaration(self):
        """None for an aggregate that is written in SQL."""
        named = [x for x in declarations() if x.name == self.name and isinstance(x, Signed)]
        exact = [each for each in named if list(each.public) == self.parameters]
        return next(iter(exact or named), None)

    def takes_null(self, name):
        parameter = self.declaration and self.declaration.parameters.get(name)
        return bool(parameter) and parameter.default is None

    def choices(self, name, kind, declaration):
        rule = declaration and declaration.kinds.get(name)
        if kind == "text":
            return options_of(rule)
        if kind in IDS:
            return [KEYS.get(name, "{1,2,3}")]
        if self.fields:
            return [f"({','.join(['1', '3', '4'][: self.fields])})"]
        if kind not in (NUMBER, NUMBERS_ARRAY) and name != "sides":
            return [ORDINARY[kind]]
        default = declaration and declaration.parameters[name].default
        if isinstance(default, float | int):
            return [f"{default:g}"]
        others = [{"lowest": 1.0, "highest": 5.0}.get(x, 10.0) for x in rule.others] if rule else []
        candidates = [x for x in (3.0, 0.5) if rule.accepts(x, *others)] if rule else [10.0]
        candidates = [0.5] if name == "results" else candidates
        x = candidates[0] if declaration else 3.0
        return [f"{x:g}" if kind == NUMBER else f"{{{x:g},{2 * x:g},{2 * x:g}}}"]

    def ordinary_calls(self):
        declaration = self.declaration
        pairs = zip(self.parameters, self.types, strict=True)
        calls = itertools.product(*(self.choices(*pair, declaration) for pair in pairs))
        return list(map(self.completed, calls))

    def completed(self, call):
        if "people" not in self.parameters:
            return call
        arrays = (
            re.sub(r"^(\{[^{,]+,[^{,]+,[^{,]+)\}$", rf"\1,{last}}}", array)
            for array, last in zip(call, FOURTH_ANSWER, strict=False)
        )
        return (*arrays, *call[len(FOURTH_ANSWER) :])

    def with_each_argument(self, values_for):
        for call in self.ordinary_calls():
            for index, kind in enumerate(self.types):
                for value in values_for(kind):
                    yield (*call[:index], value, *call[index + 1 :])

    def extreme_calls(self, mixtures):
        """Each extreme in each argument, and then random mixtures of them, with no repeats."""
        return list(dict.fromkeys(map(self.completed, self.drawn_extremes(mixtures))))

    def drawn_extremes(self, mixtures):
        rng = random.Random(self.name)
        if self.fields:
            for _ in range(mixtures + 50):
                yield (f"({','.join(rng.choices(['', *NUMBERS], k=self.fields))})",)
            return
        yield from self.with_each_argument(EXTREME.get)
        ordinary = self.ordinary_calls()

        def plausible(kind, value):
            if kind == NUMBERS_ARRAY:
                return f"{{{','.join(rng.choices(PLAUSIBLE, k=3))}}}"
            choices = {NUMBER: PLAUSIBLE, "integer": ["1"], "text": [value]}
            return rng.choice(choices.get(kind) or [value, *EXTREME[kind]])

        for _ in range(mixtures):
            pairs = zip(self.types, rng.choice(ordinary), strict=True)
            yield tuple(plausible(*pair) if rng.random() < 0.55 else pair[1] for pair in pairs)

    def outcome(self, database, call, columns=0):
        """The numbers that a call returns, or else its error.

        Arguments are constants, but for those whose bit is set in `columns`.
        """
        kinds = ["integer[]" if kind in IDS else kind for kind in self.types]
        values = [f"%({i})s::{kind}" for i, kind in enumerate(kinds)]
        arguments = [f"c{i}" if columns >> i & 1 else value for i, value in enumerate(values)]
        row = ", ".join(f"{value} AS c{i}" for i, value in enumerate(values))
        query = (
            f"SELECT {self.name}({', '.join(arguments)})::text FROM (SELECT {row} OFFSET 0) input"
        )
        call = {str(i): value for i, value in enumerate(call)}
        try:
            rows = psycopg.ClientCursor(database.connection).execute(query, call).fetchall()
        except psycopg.Error as error:
            return Failure(error.sqlstate, error.diag.message_primary, error.diag.message_hint)
        return [float(x) for (text,) in rows if text for x in text.strip("(){}").split(",") if x]


@dataclass(frozen=True)
class Failure:
    sqlstate: str
    message: str
    hint: str | None


def public_functions(database):
    query = """
        SELECT proname, proargnames[:pronargs], ARRAY(SELECT unnest(proargtypes)::regtype::text),
               coalesce(relnatts, 0)
        FROM pg_proc LEFT JOIN pg_class ON reltype = proargtypes[0]
        WHERE pronamespace = %s::regnamespace AND NOT starts_with(proname, '_')
        ORDER BY 1, 3
    """
    return [Function(*row) for row in database.rows(query, [database.schema])]
