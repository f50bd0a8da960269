"""The three families of a league table: how rows are drawn, and what is then known of each.

True values come from Beta(Mμ, M(1 - μ)), Gamma(Mμ, rate M) or N(μ, 1/M). The strength M is in the
unit of a row's size: trials, exposure or 1/se². The location is logit μ, ln μ or μ.
"""

from math import exp, log, log1p, sqrt
from typing import NamedTuple

from .directives import inline
from .floats import expit

RATES, EVENTS, ESTIMATES = 0, 1, 2


class Sample(NamedTuple):
    family: int
    values: list[float]  # successes, events or estimates
    sizes: list[float]


class Population(NamedTuple):
    strength: float
    mean: float
    complement: float  # 1 - mean, for rates


@inline
def population_at(family: int, strength: float, location: float) -> Population:
    if family == RATES:
        return Population(strength, expit(location), expit(-location))
    return Population(strength, exp(location) if family == EVENTS else location, 0.0)


@inline
def log_jeffreys(family: int, population: Population) -> float:
    """Jeffreys' prior for μ, as a density of the location."""
    if family == ESTIMATES:
        return 0.0
    return 0.5 * log(population.mean * (population.complement if family == RATES else 1.0))


@inline
def shares_of(strength: float, size: float) -> tuple[float, float]:
    total = strength + size
    return strength / total, size / total


@inline
def log_negative_binomial(count: float, shape: float, kept: float, spent: float) -> float:
    """ln P(count), less what the count alone decides. Peak error 3e-5, for counts up to 2^53.

    `kept` and `spent` are `shares_of` the strength and the row's size. As in
    `saddle_point`, the logs of size n ln n have cancelled on paper. The shape is raised by 2, from
    where two terms of Stirling's fraction serve, so that no row needs a branch of its own.
    """
    raised = shape + 2.0
    whole = raised + count
    excess = count * kept - raised * spent
    gap = abs(excess)
    balance = raised * log1p(gap / min(raised, whole * kept)) - count * log1p(
        gap / (min(count, whole * spent) + 1e-150)
    )
    lowered = shape / (shape + count) * (shape + 1.0) / (whole - 1.0) / kept / kept
    return (
        (balance if excess > 0.0 else -balance)
        + log(lowered * sqrt(raised / whole))
        + (1.0 / (12.0 * whole + 0.4 / whole) - 1.0 / (12.0 * raised + 0.4 / raised))
    )


@inline
def log_kernel_of(family: int, value: float, size: float, population: Population) -> float:
    """The part of a row's log-likelihood that depends on the mean."""
    strength, mean, complement = population
    if family == ESTIMATES:
        return -0.5 * strength / (strength + size) * size * (value - mean) * (value - mean)
    kept, spent = shares_of(strength, size)
    hits = log_negative_binomial(value, strength * mean, kept, spent)
    if family == EVENTS:
        return hits
    return hits + log_negative_binomial(size - value, strength * complement, kept, spent)


def total_log_kernel(sample: Sample, population: Population) -> float:
    family, values, sizes = sample
    return sum(log_kernel_of(family, values[i], sizes[i], population) for i in range(len(sizes)))


def log_kernels(sample: Sample, population: Population) -> list[float]:
    family, values, sizes = sample
    return [log_kernel_of(family, values[i], sizes[i], population) for i in range(len(sizes))]


def log_normalisers(sample: Sample, strength: float) -> list[float]:
    """The rest of each row's. A beta-binomial is two negative binomials, given their total."""
    if sample.family == RATES:
        return [-log_negative_binomial(n, strength, *shares_of(strength, n)) for n in sample.sizes]
    if sample.family == ESTIMATES:
        return [0.5 * log(strength / (strength + n)) for n in sample.sizes]
    return [0.0] * len(sample.sizes)


@inline
def posterior_shift(
    family: int, value: float, size: float, population: Population, origin: float
) -> float:
    """A row's posterior mean, less an origin near it."""
    surplus = size * (value - origin) if family == ESTIMATES else value - size * origin
    strength = population.strength
    return (surplus + strength * (population.mean - origin)) / (strength + size)


@inline
def posterior_variance(family: int, value: float, size: float, population: Population) -> float:
    strength, mean, complement = population
    weight = strength + size
    if family == ESTIMATES:
        return 1.0 / weight
    variance = (value + strength * mean) / weight / weight
    if family == EVENTS:
        return variance
    return variance * (size - value + strength * complement) / (weight + 1.0)
