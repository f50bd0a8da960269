"""A league table of groups' means, whose standard errors come from the values themselves.

A few values say little of their own spread, so each group's variance is pulled towards the pooled
one, and its se is widened by Student's t.
"""

from math import exp, inf, isnan, sqrt
from typing import NamedTuple

from .columns import counts_by_group, largest, sums_by_group
from .directives import inline, remembered
from .floats import product_or_zero, quotient_or_limit
from .league import league_of_estimates
from .normal import critical_z
from .quantiles import log_odds_quantile
from .standings import TIE, Standings, blank_standings, places_of, unsure_standings

BORROWED_FREEDOM = 8.0  # what the pooled variance is worth to each group
# And to one that seems steadier. Skewed values and ceilings make a lucky group seem steady too.
BORROWED_BY_THE_STEADY = 50.0
LEAST_SD = 1e-150


class Groups(NamedTuple):
    counts: list[float]
    means: list[float]  # 0 for a group with no values
    freedoms: list[float]
    squares: list[float]  # about each group's mean, over unit²
    unit: float


@inline
def square_in(x: float, unit: float) -> float:
    return (x / unit) * (x / unit) if abs(x) > 1e-50 * unit else 0.0


def groups_of_values(groups: list[int], values: list[float], size: int) -> Groups:
    counts = counts_by_group(groups, size)
    totals = sums_by_group(groups, values, size)
    means = [quotient_or_limit(totals[j], max(counts[j], 1.0)) for j in range(size)]
    unit = max(sum(abs(each) for each in values), LEAST_SD)
    squares = [square_in(values[i] - means[groups[i]], unit) for i in range(len(values))]
    freedoms = [max(each - 1.0, 0.0) for each in counts]
    return Groups(counts, means, freedoms, sums_by_group(groups, squares, size), unit)


def groups_of_summaries(
    groups: list[int], averages: list[float], sds: list[float], n: list[float], size: int
) -> Groups:
    """Every n is positive. An sd that is NaN is unknown."""
    rows = len(n)
    counts = sums_by_group(groups, n, size)
    parts = [product_or_zero(n[i] / counts[groups[i]], averages[i]) for i in range(rows)]
    means = sums_by_group(groups, parts, size)
    own = [0.0 if isnan(sds[i]) else max(n[i] - 1.0, 0.0) for i in range(rows)]
    spreads = [sds[i] if own[i] > 0.0 else 0.0 for i in range(rows)]
    unit = max(sum(abs(averages[i]) + spreads[i] for i in range(rows)), LEAST_SD)
    squares = [
        own[i] * square_in(spreads[i], unit)
        + n[i] * square_in(averages[i] - means[groups[i]], unit)
        for i in range(rows)
    ]
    pieces = sums_by_group(groups, [each + 1.0 for each in own], size)
    freedoms = [max(each - 1.0, 0.0) for each in pieces]
    return Groups(counts, means, freedoms, sums_by_group(groups, squares, size), unit)


@remembered
def student_quantile(freedom: float, confidence: float) -> float:
    """freedom/t² is the odds of Beta(freedom/2, ½)."""
    return sqrt(freedom * exp(-log_odds_quantile(0.5 * freedom, 0.5, 1.0 - confidence)))


def league_of_groups(
    groups: Groups, noise: float, confidence: float, lowest_first: bool
) -> Standings:
    """A spread up to the share `noise` of a mean is only rounding."""
    counts, means, freedoms, given_squares, unit = groups
    size = len(counts)
    if sum(each for each in counts) == 0.0:
        return blank_standings(size)
    squares = [
        given_squares[j]
        if given_squares[j] > counts[j] * noise * noise * square_in(means[j], unit)
        else 0.0
        for j in range(size)
    ]
    freedom = sum(each for each in freedoms)
    variance = sum(each for each in squares) / max(freedom, 1.0)
    highest = largest([means[j] if counts[j] > 0.0 else -inf for j in range(size)])
    lowest = -largest([-means[j] if counts[j] > 0.0 else -inf for j in range(size)])
    if variance == 0.0 and (highest - lowest) / noise > abs(highest):
        # Constant groups are no proof of none. One more value might be off by half their range.
        variance = 0.25 * square_in(highest - lowest, unit) / (freedom + 1.0)
    if freedom < 1.0 or variance == 0.0:
        typical = quotient_or_limit(sum(x for x in means), sum(1.0 for n in counts if n > 0.0))
        estimates = [(means[j] if counts[j] > 0.0 else typical) + 0.0 for j in range(size)]
        rounding = min(1e-16 * largest(counts), noise)  # of a mean, as a share of it
        widths = [product_or_zero(abs(each), rounding / TIE) for each in estimates]
        return unsure_standings(estimates, places_of(estimates, widths, lowest_first))
    z = critical_z(confidence, 2)

    def se(j: int) -> float:
        is_steady = squares[j] < freedoms[j] * variance
        borrowed = BORROWED_BY_THE_STEADY if is_steady else BORROWED_FREEDOM
        spread = sqrt((squares[j] + borrowed * variance) / (freedoms[j] + borrowed) / counts[j])
        own = freedoms[j] + BORROWED_FREEDOM
        return max(unit * spread * student_quantile(min(own, freedom), confidence) / z, LEAST_SD)

    ses = [se(j) if counts[j] > 0.0 else inf for j in range(size)]
    return league_of_estimates(means, ses, confidence, lowest_first)
