"""midrank, for each type whose order a double cannot hold.

Smaller integers and reals are cast to a double, which is exact.
"""

from typing import NoReturn

from rankstats.errors import BadInputError

from .declare import DECLARATIONS, Aggregate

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


def declare_midrank(kind: str) -> None:
    DECLARATIONS.append(
        Aggregate(
            name="midrank",
            comment="Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.",
            parameters={"value": kind},
            returns="double precision",
            state={"seen": "double precision", "rank": "double precision", "previous": kind},
            initial="(0,,)",
            supports={"step": 80, "final": 40},
            calls=(reject_midrank,),
            spellings={
                "is_number": "value OPERATOR(pg_catalog.<>) 'NaN'"
                if kind in ("double precision", "numeric")
                else "true"
            },
        )
    )


for each in ("double precision", *EXACT_TYPES):
    declare_midrank(each)
