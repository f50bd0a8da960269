"""Where the posterior of a league's population lies, as levels of ln(strength) to integrate over.

It is narrow if the rows are many, and can have several peaks. So a scan finds them all, and its
spacing is halved around them until the trapezoid rule is good for each.
"""

from math import exp, inf, log, sqrt
from typing import NamedTuple

from .columns import largest, sort_order
from .directives import inline
from .families import (
    ESTIMATES,
    Sample,
    log_jeffreys,
    log_normalisers,
    population_at,
    total_log_kernel,
)
from .roots import find_root

LEVEL_STEP = 1.25
SPACING_IN_SDS = 1.5  # the trapezoid rule then has a normal's variance to 0.5%
DEPTH = 9.0  # how far below the highest, in logs, a level still counts
SHALLOW = 2.0  # and how far it must be resolved
ABOVE_TOTAL = 5.0  # ln(strength) stops this far above ln(total size), where all rows are as one
CUTOFF = 7.0  # and its prior is cut off this far below the weakest that the rows suggest


class Hyperprior(NamedTuple):
    typical_size: float
    total_size: float
    weakest: float  # the likelihood has no peak at a lower strength


class Level(NamedTuple):
    log_strength: float
    height: float  # the log of its mass, by Laplace's method
    fixed_part: float  # of its log density, whatever the location
    mode: float  # of the location
    sd: float


class Levels(NamedTuple):
    strengths: list[float]
    log_weights: list[float]  # to add to `log_location_density`. At the highest, the sum is near 0
    modes: list[float]
    sds: list[float]


@inline
def log_hyperprior(prior: Hyperprior, strength: float) -> float:
    """With few events the posterior would have a very long tail towards 0, or no finite mass."""
    cut = prior.weakest * exp(-CUTOFF) / strength
    return 0.5 * log(strength) - 1.5 * log(strength + prior.typical_size) - cut


@inline
def longest_step(family: int) -> float:
    """Of the location. Over more than this, a log-likelihood of counts is no parabola."""
    return inf if family == ESTIMATES else 0.9


def log_location_density(sample: Sample, strength: float, location: float) -> float:
    population = population_at(sample.family, strength, location)
    return total_log_kernel(sample, population) + log_jeffreys(sample.family, population)


def level_at(sample: Sample, prior: Hyperprior, log_strength: float, near: Level) -> Level:
    """By parabolas through three points, starting from a neighbouring level."""
    strength = exp(log_strength)
    longest = longest_step(sample.family)
    fixed_part = log_hyperprior(prior, strength) + sum(x for x in log_normalisers(sample, strength))
    sd = near.sd
    height = near.height

    def advance(location: float) -> tuple[float, bool]:
        nonlocal sd, height
        middle = log_location_density(sample, strength, location)
        # Where rows fit very badly, one sd would not show beside the rounding of their sum.
        stretch = 1.0 + 1e-10 * abs(middle)
        span = min(sd * sqrt(stretch), longest)
        left = log_location_density(sample, strength, location - span)
        right = log_location_density(sample, strength, location + span)
        slope = 0.5 * (right - left) / span
        earlier = sd
        bend = 2.0 * middle - left - right
        is_concave = bend > 1e-3 * (span / sd) * (span / sd)
        sd = min(span / sqrt(bend) if is_concave else 30.0 * sd, 3.0 * longest)
        gain = 0.5 * (slope * sd) * (slope * sd)
        height = fixed_part + middle + gain + log(sd)
        is_close = gain < stretch + 0.02 * abs(middle + fixed_part - near.height)
        return slope * sd * sd, is_concave and is_close and 0.3 * earlier < sd < 3.0 * earlier

    mode = find_root(advance, near.mode, longest, -inf, inf)
    return Level(log_strength, height, fixed_part, mode, sd)


def sharpness(heights: list[float], place: int) -> float:
    """(spacing/sd)², where the heights are those of a normal density."""
    if place == 0 or place == len(heights) - 1:
        return 0.0
    return 2.0 * heights[place] - heights[place - 1] - heights[place + 1]


def potential(heights: list[float], place: int) -> float:
    """A peak between levels may be higher than them by an eighth of its sharpness."""
    is_peak = heights[place] >= max(
        heights[max(place - 1, 0)], heights[min(place + 1, len(heights) - 1)]
    )
    return heights[place] + (0.25 * sharpness(heights, place) if is_peak else 0.0)


def levels_of(sample: Sample, prior: Hyperprior, mode: float, sd: float) -> Levels:
    """Those that count, from the strongest down, given the location if all rows were as one."""
    xs: list[float] = []
    heights: list[float] = []
    fixed_parts: list[float] = []
    modes: list[float] = []
    sds: list[float] = []
    highest = -inf

    def add(log_strength: float, near: Level) -> Level:
        nonlocal highest
        level = level_at(sample, prior, log_strength, near)
        xs.append(log_strength)
        heights.append(level.height)
        fixed_parts.append(level.fixed_part)
        modes.append(level.mode)
        sds.append(level.sd)
        highest = max(highest, level.height)
        return level

    def add_between(i: int, j: int) -> None:
        near = Level(0.0, highest, 0.0, 0.5 * (modes[i] + modes[j]), 0.5 * (sds[i] + sds[j]))
        _ = add(0.5 * (xs[i] + xs[j]), near)

    top = log(max(prior.total_size, prior.weakest)) + ABOVE_TOTAL
    level = Level(top, 0.0, 0.0, mode, sd)
    for step in range(1000):
        if level.log_strength > log(prior.weakest) or level.height > highest - DEPTH:
            level = add(top - LEVEL_STEP * step, level)

    for _round in range(60):
        order = sort_order([-xs[i] for i in range(len(xs))])
        ordered = [heights[i] for i in order]
        last = len(order) - 1
        depths = [highest - potential(ordered, j) for j in range(last + 1)]
        sharp = [sharpness(ordered, j) if depths[j] < SHALLOW else 0.0 for j in range(last + 1)]
        if largest(sharp) <= SPACING_IN_SDS * SPACING_IN_SDS:
            kept = [j for j in range(last + 1) if ordered[j] > highest - DEPTH]
            widths = [xs[order[max(j - 1, 0)]] - xs[order[min(j + 1, last)]] for j in kept]
            rows = [order[j] for j in kept]
            return Levels(
                [exp(xs[i]) for i in rows],
                [fixed_parts[rows[j]] + log(widths[j]) - highest for j in range(len(rows))],
                [modes[i] for i in rows],
                [sds[i] for i in rows],
            )
        for j in range(last):
            if min(depths[j], depths[j + 1]) < DEPTH:
                add_between(order[j], order[j + 1])
    raise ArithmeticError("a league's populations were not resolved")
