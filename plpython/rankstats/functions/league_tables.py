"""How sure a table is: intervals for its places, and p-values that allow for its size."""

from collections.abc import Callable
from math import sqrt
from typing import Annotated, NamedTuple

from rankstats.numerics.columns import is_vectorised, running_maximum, sort_order, sums_by_group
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
def holm_z(count_beyond: Callable[[float], float], tests: float, alpha: float) -> float:
    """The z at which Holm's procedure stops. Rejecting in batches ends where one by one does."""
    rejected = 0.0
    for _ in range(int(tests) + 1):
        z = -normal_quantile(alpha / max(tests - rejected, 1.0))
        found = count_beyond(z)
        if found <= rejected:
            return z
        rejected = found
    raise ArithmeticError("Holm's procedure did not end")


def spreads_from(variance: float, variances: list[float]) -> list[float]:
    return [sqrt(variance + each) for each in variances]


def pairs_beyond(estimates: list[float], variances: list[float], z: float) -> float:
    found = 0.0
    for i in range(len(estimates)):
        estimate, variance = estimates[i], variances[i]
        found += sum(
            1.0
            for j in range(i)
            if abs(estimates[j] - estimate) > z * sqrt(variances[j] + variance)
        )
    return found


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
    z = 0.0
    if simultaneous:
        z = holm_z(lambda z: pairs_beyond(estimates, variances, z), size * (size - 1.0), alpha)
    place = [0.0] * size
    best = [0.0] * size
    worst = [0.0] * size
    for i in range(size):
        estimate = estimates[i]
        spreads = spreads_from(variances[i], variances)

        def rows_beyond(sign: float, z: float) -> float:
            return sum(
                1.0 for j in range(size) if sign * (estimates[j] - estimate) > z * spreads[j]
            )

        if not simultaneous:
            z = holm_z(
                lambda z: sum(
                    1.0 for j in range(size) if abs(estimates[j] - estimate) > z * spreads[j]
                ),
                2.0 * (size - 1.0),
                alpha,
            )
        place[i] = 1.0 + sum(1.0 for other in estimates if other > estimate)
        best[i] = 1.0 + rows_beyond(1.0, z)
        worst[i] = size - rows_beyond(-1.0, z)
    return Places(place, best, worst)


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
