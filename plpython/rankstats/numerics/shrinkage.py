"""Each row's posterior mean and variance, averaged over the populations that it may come from.

A fitted prior would be taken as known, which a few rows cannot justify. And under one prior the
top of a skewed table is shrunk too far, so each row may also be an outlier from a wider one.
"""

from math import exp, inf, log
from typing import NamedTuple

from .directives import inline
from .families import (
    Population,
    Sample,
    log_jeffreys,
    log_kernel_of,
    log_kernels,
    log_normalisers,
    population_at,
    posterior_shift,
    posterior_variance,
)
from .hyperposterior import SPACING_IN_SDS, Levels, longest_step

ODDS_AGAINST_OUTLIER = 19.0
OUTLIER_STRENGTH = 0.1  # as a share of the population's
FAINT_NODE = log(0.02)  # beside the highest of its level. The walk outward ends there


class Moments(NamedTuple):
    means: list[float]
    variances: list[float]


@inline
def widened(usual: Population) -> Population:
    return Population(OUTLIER_STRENGTH * usual.strength, usual.mean, usual.complement)


@inline
def mixed(chance: float, if_usual: float, if_outlier: float) -> float:
    return (1.0 - chance) * if_usual + chance * if_outlier


def outlier_chances(
    sample: Sample, usual: Population, kernels: list[float], normaliser_gaps: list[float]
) -> list[float]:
    family, values, sizes = sample

    def chance(i: int) -> float:
        gap = kernels[i] - log_kernel_of(family, values[i], sizes[i], widened(usual))
        log_ratio = min(max(gap + normaliser_gaps[i], -40.0), 40.0)
        return 1.0 / (1.0 + ODDS_AGAINST_OUTLIER * exp(log_ratio))

    return [chance(i) for i in range(len(sizes))]


def averaged_moments(sample: Sample, levels: Levels) -> Moments:
    """By the trapezoid rule, walking out from each level's mode."""
    family, values, sizes = sample
    size = len(sizes)
    middle = len(levels.modes) // 2
    typical = population_at(family, levels.strengths[middle], levels.modes[middle])
    # Moments about a point near the mean do not cancel.
    origins = [posterior_shift(family, values[i], sizes[i], typical, 0.0) for i in range(size)]
    mass = 0.0
    firsts = [0.0] * size
    seconds = [0.0] * size

    def first(i: int, population: Population) -> float:
        return posterior_shift(family, values[i], sizes[i], population, origins[i])

    def second(i: int, population: Population) -> float:
        shift = first(i, population)
        return shift * shift + posterior_variance(family, values[i], sizes[i], population)

    def add_node(weight: float, usual: Population, chances: list[float]) -> None:
        nonlocal mass, firsts, seconds
        wide = widened(usual)
        mass += weight
        firsts = [
            firsts[i] + weight * mixed(chances[i], first(i, usual), first(i, wide))
            for i in range(size)
        ]
        seconds = [
            seconds[i] + weight * mixed(chances[i], second(i, usual), second(i, wide))
            for i in range(size)
        ]

    for level in range(len(levels.modes)):
        strength = levels.strengths[level]
        step = min(SPACING_IN_SDS * levels.sds[level], longest_step(family))
        own = log_normalisers(sample, strength)
        wider = log_normalisers(sample, OUTLIER_STRENGTH * strength)
        gaps = [own[i] - wider[i] for i in range(size)]
        offset = 0.0
        highest = -inf
        for _ in range(200):
            if step != 0.0:
                usual = population_at(family, strength, levels.modes[level] + offset)
                kernels = log_kernels(sample, usual)
                log_density = sum(each for each in kernels) + log_jeffreys(family, usual)
                log_weight = log_density + levels.log_weights[level] + log(abs(step))
                chances = outlier_chances(sample, usual, kernels, gaps)
                add_node(exp(min(max(log_weight, -40.0), 40.0)), usual, chances)
                highest = max(highest, log_density)
                if log_density < highest + FAINT_NODE:
                    step = -step if step > 0.0 else 0.0
                    offset = 0.0
                offset += step
    shifts = [each / mass for each in firsts]
    return Moments(
        [origins[i] + shifts[i] for i in range(size)],
        [seconds[i] / mass - shifts[i] * shifts[i] for i in range(size)],
    )
