"""The slow paths of the plain SQL functions: refusing bad input, and averaging tiny numbers.

Both editions run these as STRICT PL/pgSQL, so a NULL argument gives NULL and never an error.
"""

from math import inf
from typing import NoReturn

from .checks import MAX_COUNT, MAX_SCORE, MIN_SD, check_range, reject
from .primitives import over, show, times
from .ratings import check_levels

MAX_ROWS = 1e7
# The largest finite timestamp and interval are below these many seconds.
MAX_SECONDS = 1e16


def check_size(function: str, argument: str, rows: float) -> None:
    check_range(function, argument, rows, 0.0, MAX_ROWS)


def reject_tscore(value: float, mean: float, sd: float) -> float:
    check_range("tscore", "value", value, -MAX_SCORE, MAX_SCORE)
    check_range("tscore", "mean", mean, -MAX_SCORE, MAX_SCORE)
    reject("tscore", "sd", sd, f"0, or between {show(MIN_SD)} and {show(MAX_SCORE)}", "")


def reject_hot_score(ups: float, downs: float, created_at: float, period: float) -> float:
    check_range("hot_score", "ups", ups, 0.0, MAX_COUNT)
    check_range("hot_score", "downs", downs, 0.0, MAX_COUNT)
    if not abs(created_at) <= MAX_SECONDS:
        reject_not_finite("hot_score", "created_at", created_at)
    reject("hot_score", "period", period, "a positive, finite number of seconds", "")


def checked_average(average: float, votes: float, prior_mean: float, prior_votes: float) -> float:
    check_range("bayesian_average", "average", average, -MAX_SCORE, MAX_SCORE)
    check_range("bayesian_average", "votes", votes, 0.0, MAX_COUNT)
    check_range("bayesian_average", "prior_mean", prior_mean, -MAX_SCORE, MAX_SCORE)
    check_range("bayesian_average", "prior_votes", prior_votes, 0.0, MAX_COUNT)
    if votes == 0.0:
        return prior_mean + 0.0
    total = votes + prior_votes
    return times(over(votes, total), average) + times(over(prior_votes, total), prior_mean) + 0.0


def reject_not_finite(function: str, argument: str, value: float) -> NoReturn:
    reject(function, argument, value, "finite", "")


def check_rating(rating: float, levels: float, earlier_levels: float) -> None:
    check_levels("rating_counts", "levels", levels)
    if levels != earlier_levels:
        allowed = f"the same in every row ({show(earlier_levels)})"
        reject("rating_counts", "levels", levels, allowed, "")
    if not (1.0 <= rating <= levels and rating.is_integer()):
        allowed = f"a whole number between 1 and levels ({show(levels)})"
        reject("rating_counts", "rating", rating, allowed, "")


def reject_midrank(value: float, previous: float) -> list[float | None]:
    if not abs(value) < inf:
        reject_not_finite("midrank", "value", value)
    allowed = f"at least the one before it ({show(previous)})"
    if value >= previous:
        allowed = "next to the other values, with NULLs first or last"
    hint = "Write midrank(x) OVER (ORDER BY x), ascending. If lower is better, use -x in both."
    reject("midrank", "value", value, allowed, hint)
