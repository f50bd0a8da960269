"""Averages of few values, pulled towards a prior that is given or fitted."""

from math import isnan, sqrt
from typing import Annotated, NamedTuple, NoReturn

from rankstats.numerics.directives import inline
from rankstats.numerics.floats import LEAST_SIZE, MAX_COUNT, product_or_zero, quotient_or_limit
from rankstats.numerics.normal import critical_z
from rankstats.numerics.random_effects import fit_random_effects

from .columns import every_row, only_rows
from .declare import Kind, Prior, Scalar, declare
from .kinds import (
    MAX_SCORE,
    MAX_SHAPE,
    SCORE,
    Confidence,
    Count,
    CountOrNull,
    Score,
    Sides,
    between,
    is_noise,
    nullable,
    reject_range,
)

ORDINARY = 1e-50  # products of numbers above this do not underflow

ScoreOrNull = Annotated[float | None, nullable(SCORE)]
FittedSd = Annotated[float, between(0.0, 1e170)]  # which holds any fit
PriorVotes = Annotated[float, between(0.0, MAX_SHAPE)]


@inline
def is_group_sd(sd: float) -> bool:
    return isnan(sd) or 0.0 <= sd <= MAX_SCORE


def reject_group_sd(name: str, sd: float) -> NoReturn:
    reject_range(name, sd, 0.0, MAX_SCORE)


class GroupSummary(NamedTuple):
    """One row of input to normal_prior."""

    average: float
    sd: float | None
    n: float


class NormalFit(NamedTuple):
    """How group means spread, how values spread within a group, and the votes that is worth."""

    mean: float
    between_sd: float
    within_sd: float
    prior_votes: float


class MeanEstimate(NamedTuple):
    """The posterior mean, sd and interval of a group's mean."""

    mean: float
    sd: float
    lower: float
    upper: float


@inline
def weighted_mean(first: float, weight: float, second: float, other_weight: float) -> float:
    return (weight * first + other_weight * second) / (weight + other_weight)


@inline
def is_ordinary(x: float, largest: float) -> bool:
    return ORDINARY <= x <= largest or x == 0.0


@inline
def is_usual_average(
    average: float | None, votes: float | None, prior_mean: float, prior_votes: float
) -> bool:
    has_votes = (
        votes is not None and ORDINARY <= votes <= MAX_COUNT and is_ordinary(prior_votes, MAX_SHAPE)
    )
    return (
        has_votes
        and average is not None
        and is_ordinary(abs(average), MAX_SCORE)
        and is_ordinary(abs(prior_mean), MAX_SCORE)
    )


def rescaled_mean(first: float, weight: float, second: float, other_weight: float) -> float:
    """`weighted_mean` for numbers so small that its products could underflow."""
    most = max(weight, other_weight)
    share = quotient_or_limit(weight, most)
    other_share = quotient_or_limit(other_weight, most)
    shown = first if abs(product_or_zero(share, first)) > 1e-300 else 0.0
    other_shown = second if abs(product_or_zero(other_share, second)) > 1e-300 else 0.0
    return weighted_mean(shown, share, other_shown, other_share) + 0.0


@declare(Scalar, cost=(90, 90), plpython=False, usual_if=is_usual_average)
def bayesian_average(
    average: ScoreOrNull, votes: CountOrNull, prior_mean: Score, prior_votes: PriorVotes
) -> float | None:
    """An average pulled towards prior_mean by prior_votes imaginary votes."""
    if is_usual_average(average, votes, prior_mean, prior_votes):
        return weighted_mean(average, votes, prior_mean, prior_votes) + 0.0  # type: ignore[arg-type]
    if votes is None or votes == 0.0:
        return prior_mean + 0.0
    if average is None:
        return None
    return rescaled_mean(average, votes, prior_mean, prior_votes)


@inline
def in_units(x: float, unit: float) -> float:
    return x / unit if abs(x) / ORDINARY > unit else 0.0


def are_equal(column: list[float]) -> bool:
    return sum(1.0 for each in column if each != column[0]) == 0.0


@declare(Prior, cost=(500000, 5000000), rows=GroupSummary, parameter="groups")
def normal_prior(
    average: list[Score],
    sd: list[Annotated[float, Kind(is_group_sd, reject_group_sd)]],
    n: list[Count],
    occurrences: list[float],
) -> NormalFit | None:
    """Use as normal_prior((average, sd, n)): how the groups' means spread, fitted by REML."""
    # Groups with no values take no part.
    has_empty = sum(1.0 for each in n if each < LEAST_SIZE) > 0.0
    rows = [row for row in every_row(len(n), has_empty) if n[row] >= LEAST_SIZE]
    means, sds = only_rows(average, rows, has_empty), only_rows(sd, rows, has_empty)
    sizes, weights = only_rows(n, rows, has_empty), only_rows(occurrences, rows, has_empty)
    size = len(sizes)

    def freedom_of(i: int) -> float:
        return 0.0 if isnan(sds[i]) else weights[i] * max(sizes[i] - 1.0, 0.0)

    def sd_of(i: int) -> float:
        sd = sds[i]
        return 0.0 if isnan(sd) or sizes[i] <= 1.0 or is_noise(sd, means[i]) else sd

    groups = sum(each for each in weights)
    freedom = sum(freedom_of(i) for i in range(size))
    # With no sds, only groups of several sizes can tell the two spreads apart.
    if groups < 2.0 or (freedom == 0.0 and (groups == 2.0 or are_equal(sizes))):
        return None
    centre = means[0] + quotient_or_limit(
        sum(weights[i] * (means[i] - means[0]) for i in range(size)), groups
    )
    varies = (
        0.0
        if sum(1.0 for each in means if not is_noise(abs(each - centre), centre)) == 0.0
        else 1.0
    )
    unit = sum(varies * abs(means[i] - centre) + sd_of(i) for i in range(size))
    if unit == 0.0:
        return NormalFit(centre + 0.0, 0.0, 0.0, 0.0)

    def square(i: int) -> float:
        sd = in_units(sd_of(i), unit)
        return weights[i] * (sizes[i] - 1.0) * sd * sd

    squares = sum(square(i) for i in range(size))
    distances = [varies * in_units(each - centre, unit) for each in means]
    mean, between_sd, votes = fit_random_effects((distances, sizes, weights), squares, freedom)
    return NormalFit(
        centre + product_or_zero(mean, unit) + 0.0,
        product_or_zero(between_sd, unit),
        product_or_zero(between_sd * sqrt(votes), unit),
        votes,
    )


@declare(Scalar, cost=(800, 350))
def normal_posterior(
    average: ScoreOrNull,
    n: CountOrNull,
    prior_mean: Score,
    between_sd: FittedSd,
    within_sd: FittedSd,
    confidence: Confidence = 0.95,
    sides: Sides = 2,
) -> MeanEstimate | None:
    """The posterior mean and interval of a group's mean, under a normal prior."""
    mean = prior_mean
    sd = between_sd
    if n is not None and n > 0.0:
        if average is None:
            return None
        se = quotient_or_limit(within_sd, sqrt(n))
        # The less precise of the two has this weight, beside 1 for the other.
        ratio = (
            quotient_or_limit(min(se, between_sd), max(se, between_sd)) if between_sd > 0.0 else 0.0
        )
        weight = product_or_zero(ratio, ratio)
        firmer = average if se < between_sd else prior_mean
        looser = prior_mean if se < between_sd else average
        mean = firmer + product_or_zero(weight / (1.0 + weight), looser - firmer)
        sd = min(se, between_sd) / sqrt(1.0 + weight)
    margin = product_or_zero(critical_z(confidence, sides), sd)
    return MeanEstimate(mean + 0.0, sd + 0.0, mean - margin + 0.0, mean + margin + 0.0)
