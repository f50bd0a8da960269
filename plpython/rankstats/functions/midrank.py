"""midrank, for doubles and for each type whose order a double cannot hold.

Smaller integers and reals are cast to a double, which is exact.
"""

from typing import NoReturn

from rankstats.errors import BadInputError

from .declare import DECLARATIONS, DOUBLE, Aggregate

HINT = "Write midrank(x) OVER (ORDER BY x), ascending. If lower is better, use -x in both."
EXACT_TYPES = (
    "bigint",
    "numeric",
    "date",
    "time without time zone",
    "timestamp without time zone",
    "timestamp with time zone",
    "interval",
)


def reject_midrank(value: str, previous: str, is_lower: bool) -> NoReturn:
    if value == "NaN":
        raise BadInputError("value is NaN, but must be a number")
    if is_lower:
        raise BadInputError(
            f"value is {value}, but must be at least the one before it ({previous})", HINT
        )
    raise BadInputError(
        f"value is {value}, but must be next to the other values, with NULLs first or last", HINT
    )


def declare_midrank(
    kind: str, state: str | dict[str, str], initial: str, spellings: dict[str, str]
) -> None:
    is_number = "value OPERATOR(pg_catalog.<>) 'NaN'" if kind in (DOUBLE, "numeric") else "true"
    DECLARATIONS.append(
        Aggregate(
            name="midrank",
            comment="Use as midrank(x) OVER (ORDER BY x): ties get their average rank, "
            "and NULL gets NULL.",
            parameters={"value": kind},
            returns=DOUBLE,
            state=state,
            initial=initial,
            supports={"step": 85, "final": 45},
            calls=(reject_midrank,),
            spellings={"is_number": is_number, **spellings},
        )
    )


# A circle is three doubles, which PL/pgSQL takes and gives so much faster than a row that the
# whole window query saves a seventh.
IN_A_CIRCLE = {
    "seen": "(pg_catalog.center(state))[0]",
    "previous": "(pg_catalog.center(state))[1]",
    "rank": "pg_catalog.radius(state)",
    "state": "pg_catalog.circle(pg_catalog.point({0}, {1}), {2})",
    "text": "@schema@._format_number({0})",
}
IN_A_ROW = {
    "seen": "state.seen",
    "previous": "state.previous",
    "rank": "state.rank",
    "state": "ROW({0}, {1}, {2})::@state_type@",
    "text": "{0}::pg_catalog.text",
}

declare_midrank(DOUBLE, "circle", "<(0,0),0>", IN_A_CIRCLE)
for each in EXACT_TYPES:
    declare_midrank(each, {"seen": DOUBLE, "previous": each, "rank": DOUBLE}, "(0,,0)", IN_A_ROW)
