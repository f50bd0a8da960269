"""A lower bound on mean stars: the Dirichlet posterior, with one prior vote on each level."""

from math import sqrt

from .checks import MAX_COUNT, check_level, check_range, reject_range
from .host import fail
from .normal import critical_z
from .primitives import is_flat, show

MAX_LEVELS = 1000.0


def check_levels(function: str, argument: str, levels: float) -> None:
    check_range(function, argument, levels, 2.0, MAX_LEVELS)


def rating_lower(counts: list[float | None], confidence: float, sides: int) -> float:
    if not is_flat(counts):
        fail("rating_lower", "counts has several dimensions, but must have one", "")
    check_levels("rating_lower", "the length of counts", len(counts))
    check_level("rating_lower", confidence, sides)
    stars = 0.0
    votes = 0.0
    star_total = 0.0
    for entry in counts:
        count = entry or 0.0
        stars += 1.0
        if not 0.0 <= count <= MAX_COUNT:
            reject_range("rating_lower", f"counts[{show(stars)}]", count, 0.0, MAX_COUNT)
        votes += count + 1.0
        star_total += stars * (count + 1.0)
    mean = star_total / votes
    # A second pass: the mean square less the squared mean cancels when one level holds most votes.
    stars = 0.0
    squares = 0.0
    for entry in counts:
        stars += 1.0
        squares += (stars - mean) * (stars - mean) * ((entry or 0.0) + 1.0)
    return max(mean - critical_z(confidence, sides) * sqrt(squares / votes / (votes + 1.0)), 1.0)
