"""Votes and an age in one score."""

from datetime import date, datetime, timedelta
from math import log10
from typing import Annotated, NoReturn

from rankstats.numerics.directives import inline

from .declare import Kind, Scalar, declare
from .kinds import Count, reject
from .times import Timestamp, in_seconds, in_utc, is_finite, since_2000

Moment = datetime | date

UNIX_2000 = 946684800.0
USUAL_PERIOD = timedelta(hours=12.5)


@inline
def is_moment(moment: Moment) -> bool:
    return is_finite(in_utc(moment))


@inline
def reject_moment(name: str, moment: Moment) -> NoReturn:
    reject(name, in_seconds(in_utc(moment)), "finite", "")


@inline
def is_period(period: timedelta) -> bool:
    return 1e-7 <= in_seconds(period) <= 1e16  # from under a microsecond to past the longest


@inline
def reject_period(name: str, period: timedelta) -> NoReturn:
    reject(name, in_seconds(period), "a positive, finite number of seconds", "")


MOMENT = Kind(is_moment, reject_moment)
Period = Annotated[timedelta, Kind(is_period, reject_period)]


@inline
def heat(ups: float, downs: float, created_at: Moment, period: timedelta) -> float:
    net = ups - downs
    votes = log10(max(net, 1.0)) if ups >= downs else -log10(max(-net, 1.0))
    # The epoch of a timestamptz is only STABLE; that of an interval is IMMUTABLE.
    return votes + (in_seconds(since_2000(in_utc(created_at))) + UNIX_2000) / in_seconds(period)


@declare(Scalar, cost=(39, 39), inlined_in="both")
def hot_score(
    ups: Count, downs: Count, created_at: Annotated[datetime, MOMENT], period: Period = USUAL_PERIOD
) -> float:
    """Votes on a log scale plus age: ten times the net votes is worth one period."""
    return heat(ups, downs, created_at, period)


@declare(Scalar, name="hot_score", cost=(39, 39), inlined_in="both")
def hot_score_of_timestamp(
    ups: Count,
    downs: Count,
    created_at: Annotated[Timestamp, MOMENT],
    period: Period = USUAL_PERIOD,
) -> float:
    """hot_score for a timestamp without time zone, which is read as UTC."""
    return heat(ups, downs, created_at, period)


@declare(Scalar, name="hot_score", cost=(39, 39), inlined_in="both")
def hot_score_of_date(
    ups: Count, downs: Count, created_at: Annotated[date, MOMENT], period: Period = USUAL_PERIOD
) -> float:
    """hot_score for a date, which is read as midnight UTC."""
    return heat(ups, downs, created_at, period)
