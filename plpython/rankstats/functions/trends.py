"""Counts that decay, in a form that never has to be recomputed.

A trend is log₂ Σ weight·2^(Unix seconds/half_life). The sum itself would overflow, and the count as
of now would change with the clock. All of these are PL/pgSQL: PL/Python gets times as text, and an
inlined expression costs an UPDATE of one row more to set up than a call does.
"""

from datetime import timedelta
from math import exp, inf, log
from typing import Annotated

from rankstats.errors import BadInputError
from rankstats.numerics.directives import inline
from rankstats.numerics.doublings import LN_2, log2_sum

from .declare import DECLARATIONS, DOUBLE, Aggregate, Scalar, declare
from .kinds import SCORE, CountOrNull, nullable
from .moments import MOMENT, lasting, unix_seconds
from .times import Moment, in_seconds

MAX_DOUBLINGS = 1000.0
HALF_LIFE = lasting(1.0, "a finite number of seconds, at least 1")

Trend = Annotated[float | None, nullable(SCORE)]
HalfLife = Annotated[timedelta, HALF_LIFE]
HalfLifeOrNull = Annotated[timedelta | None, nullable(HALF_LIFE)]
MomentOrNull = Annotated[Moment | None, nullable(MOMENT)]


@inline
def with_event(
    trend: float | None,
    happened_at: Moment | None,
    half_life: timedelta | None,
    weight: float | None,
) -> float | None:
    """A NULL is skipped, as an aggregate would skip it, and so cannot wipe out a stored trend."""
    event = (
        -inf
        if happened_at is None or half_life is None or weight is None or weight == 0.0
        else unix_seconds(happened_at) / in_seconds(half_life) + log(weight) / LN_2
    )
    if event == -inf:  # an early return would be one more statement for each UPDATE to set up
        return trend
    return event if trend is None else log2_sum(trend, event)


@declare(Scalar, cost=(140, 140), plpython=False)
def trend_add(
    trend: Trend,
    happened_at: MomentOrNull[Moment],
    half_life: HalfLifeOrNull,
    weight: CountOrNull = 1.0,
) -> float | None:
    """The trend with one more event. A NULL trend has no events yet."""
    return with_event(trend, happened_at, half_life, weight)


@declare(Scalar, cost=(110, 110), plpython=False)
def trend_count(trend: Trend, as_of: Annotated[Moment, MOMENT], half_life: HalfLife) -> float:
    """The decayed count of a trend's events at that time, or 0 for a NULL trend."""
    if trend is None:
        return 0.0
    doublings = trend - unix_seconds(as_of) / in_seconds(half_life)
    if doublings > MAX_DOUBLINGS:
        raise BadInputError(
            f"as_of is {doublings} half-lives before the trend, "
            f"but must be at most {MAX_DOUBLINGS} before it",
            "Pass the half_life that the trend was built with.",
        )
    return exp(LN_2 * doublings)


@declare(Scalar, cost=(140, 140), plpython=False, reports_as="trend")
def _trend_step(
    trend: float | None, happened_at: MomentOrNull[Moment], half_life: HalfLifeOrNull
) -> float | None:
    return with_event(trend, happened_at, half_life, 1.0)


@declare(Scalar, cost=(140, 140), plpython=False, reports_as="trend", name="_trend_step")
def _weighted_trend_step(
    trend: float | None,
    happened_at: MomentOrNull[Moment],
    half_life: HalfLifeOrNull,
    weight: CountOrNull,
) -> float | None:
    return with_event(trend, happened_at, half_life, weight)


@declare(Scalar, cost=(80, 80), plpython=False, reports_as="trend")
def _trend_combine(ours: float, theirs: float) -> float:
    """It is strict, so PostgreSQL itself passes over a worker that saw no events."""
    return log2_sum(ours, theirs)


DECLARATIONS.extend(
    Aggregate(
        name="trend",
        comment="The trend of these events, as trend_add would build it one at a time.",
        parameters={"happened_at": time, "half_life": "interval", **weight},
        returns=DOUBLE,
        state=DOUBLE,
        supports={},
        declared_supports=("step", "combine"),
        calls=(),
    )
    for time in ("timestamp with time zone", "timestamp without time zone", "date")
    for weight in ({}, {"weight": DOUBLE})
)
