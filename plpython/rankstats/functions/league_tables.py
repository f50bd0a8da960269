"""How sure a table is: intervals for its places, and p-values that allow for its size."""

from collections.abc import Callable
from math import sqrt
from typing import Annotated, NamedTuple

from rankstats.numerics.columns import (
    is_vectorised,
    run_numbers,
    run_starts,
    running_maximum,
    sort_order,
    sums_by_group,
)
from rankstats.numerics.directives import inline
from rankstats.numerics.normal import normal_quantile

from .declare import Table, declare
from .kinds import Confidence, Ids, Probability, Score, SdOrZero, Whole, check_range, one_of

# The time grows with the square of the rows.
MAX_PLACES_WITH_NUMPY = 10_000.0
MAX_PLACES = 2_000.0


class Places(NamedTuple):
    place: list[Whole]
    best: list[Whole]
    worst: list[Whole]


class AdjustedValues(NamedTuple):
    p: list[float]


@inline
def holm_z(
    count_beyond: Callable[[float], float], tests: float, alpha: float
) -> tuple[float, float]:
    """Where Holm's procedure stops, and what it has rejected. Batches end where single steps do."""
    rejected = 0.0
    for _ in range(int(tests) + 1):
        z = -normal_quantile(alpha / max(tests - rejected, 1.0))
        found = count_beyond(z)
        if found <= rejected:
            return z, found
        rejected = found
    raise ArithmeticError("Holm's procedure did not end")


def pairs_beyond(estimates: list[float], variances: list[float], z: float) -> float:
    found = 0.0
    for i in range(len(estimates)):
        estimate = estimates[i]
        variance = variances[i]
        found += sum(
            1.0
            for j in range(i)
            if abs(estimates[j] - estimate) > z * sqrt(variances[j] + variance)
        )
    return found


@inline
def shown_apart(
    estimates: list[float], variances: list[float], row: int, joint_z: float, alpha: float
) -> tuple[float, float]:
    """How many rows are shown to be higher, and lower. With no joint z, the row finds its own."""
    size = len(estimates)
    estimate = estimates[row]
    variance = variances[row]
    spreads = [sqrt(variance + each) for each in variances]

    def count_beyond(z: float) -> float:
        return sum(1.0 for j in range(size) if abs(estimates[j] - estimate) > z * spreads[j])

    if joint_z > 0.0:
        z, apart = joint_z, count_beyond(joint_z)
    else:
        z, apart = holm_z(count_beyond, 2.0 * (size - 1.0), alpha)
    higher = sum(1.0 for j in range(size) if estimates[j] - estimate > z * spreads[j])
    return higher, apart - higher


@declare(Table, cost=(500000, 500000))
def rank_intervals(
    ids: Ids,
    estimates: list[Score],
    ses: list[SdOrZero],
    confidence: Confidence = 0.95,
    simultaneous: bool = False,
) -> Places:
    """Each row's place, and the best and worst place that the standard errors allow."""
    size = len(estimates)
    check_range(
        "the number of rows", size, 0.0, MAX_PLACES_WITH_NUMPY if is_vectorised() else MAX_PLACES
    )
    alpha = 1.0 - confidence
    variances = [se * se for se in ses]
    joint_z = 0.0
    if simultaneous:
        tests = size * (size - 1.0)
        joint_z, _ = holm_z(lambda z: pairs_beyond(estimates, variances, z), tests, alpha)
    best = [0.0] * size
    worst = [0.0] * size
    for i in range(size):
        higher, lower = shown_apart(estimates, variances, i, joint_z, alpha)
        best[i] = 1.0 + higher
        worst[i] = size - lower
    order = sort_order([-each for each in estimates])
    starts = run_starts([estimates[i] for i in order])
    places = [starts[int(run)] + 1.0 for run in run_numbers(starts, size)]
    return Places(sums_by_group(order, places, size), best, worst)


@declare(Table, cost=(5000, 5000))
def p_adjust(
    ids: Ids,
    p_values: list[Probability],
    method: Annotated[str, one_of("holm", "bonferroni", "bh")] = "holm",
) -> AdjustedValues:
    """p-values that allow for how many there are: holm, bonferroni or bh."""
    size = len(p_values)
    if method == "bonferroni":
        return AdjustedValues([min(size * p, 1.0) + 0.0 for p in p_values])
    # Holm's is a running maximum from the lowest p, and Benjamini and Hochberg's a running
    # minimum from the highest, which is the same of the negatives.
    sign = 1.0 if method == "holm" else -1.0
    order = sort_order([sign * p for p in p_values])
    scaled = [
        sign * (float(size - i) if method == "holm" else size / (size - i)) * p_values[order[i]]
        for i in range(size)
    ]
    adjusted = [min(sign * each, 1.0) for each in running_maximum(scaled)]
    return AdjustedValues(sums_by_group(order, adjusted, size))
