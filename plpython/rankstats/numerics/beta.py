"""The incomplete beta function, in logs, at a bounded cost for any shapes.

A point is x, y = 1 - x, and excess = a - (a + b)x. All three are given, since for large shapes
the result hangs on digits that none of them can recover from the others.
"""

from math import exp, expm1, log, log1p

from .directives import inline
from .floats import log_complement, product_error, product_or_zero
from .gamma import log_gamma_rise
from .saddle_point import deviance, log_binomial_term
from .uniform_expansion import LEAST_SHAPE, MOST_DEVIANCE_PER_SHAPE, log_tail_near_mean

# Below this x, the tail and the density are powers of x, to the last digit.
POWER_LAW_BELOW = 1e-80
LOG_ODDS_LIMIT = -log(POWER_LAW_BELOW) - 1.0


def exact_excess(a: float, b: float, x: float) -> float:
    n = a + b
    dropped = min(a, b) - (n - max(a, b))
    return a - n * x - product_error(n, x) - dropped * x


@inline
def excess_at(a: float, b: float, x: float) -> float:
    if x < POWER_LAW_BELOW:
        return a
    if a > 300.0 and b > 300.0:
        return exact_excess(a, b, x)
    return a - (a + b) * x if x < 0.5 else (a + b) * (1.0 - x) - b


@inline
def log_kernel(a: float, b: float, x: float, y: float, excess: float) -> float:
    """ln[x^a y^b / B(a, b)], which is the log density of the log-odds."""
    return log_binomial_term(a, b, x, y, excess) + log(a * b / (a + b))


def log_tail_by_series(a: float, b: float, x: float) -> float:
    """For small a, where the tail is close to 1. Each part is of the order of a."""
    term = 1.0
    total = 0.0
    for j in range(1, 200):
        term *= (j - b) * x / j
        total += term / (a + j)
        if abs(term) < 1e-17:
            return a * log(x) + log_gamma_rise(b, a) - log_gamma_rise(1.0, a) + log1p(a * total)
    raise ArithmeticError("the incomplete beta series did not converge")


def log_tail_by_fraction(a: float, b: float, x: float, y: float, excess: float) -> float:
    """DiDonato and Morris's continued fraction (1992), by Lentz's method.

    In the lower tail every divisor is positive. The first, excess + 1, is only sure to reach 2x, so
    it can round to 0. The later ones are over ½.
    """
    value = a * max(excess + 1.0, 1e-30) / (a + 1.0)
    ahead = value
    behind = 0.0
    j = 0.0
    for _ in range(400):
        j += 1.0
        middle = a + j + j - 1.0
        inner = j * (b - j) * x / middle
        numerator = inner * x * (a + j - 1.0) * (middle + b - j) / middle
        denominator = j + inner + (a + j) / (middle + 2.0) * (excess + 1.0 + j + j * y)
        behind = 1.0 / (denominator + numerator * behind)
        ahead = denominator + numerator / ahead
        value *= ahead * behind
        if abs(ahead * behind - 1.0) < 1e-15:
            return log_kernel(a, b, x, y, excess) - log(value)
    raise ArithmeticError("the incomplete beta fraction did not converge")


@inline
def is_in_lower_tail(x: float, y: float, excess: float) -> bool:
    """Whether x < (a + 1)/(a + b + 2), which is close to the mean."""
    return excess > x - y


def log_tail(a: float, b: float, x: float, y: float, excess: float) -> float:
    """ln P(X ≤ x), for x > 0 in the lower tail. For the upper one, mirror every argument."""
    if x < POWER_LAW_BELOW:
        return log_tail(a, b, POWER_LAW_BELOW, 1.0, a) + a * log(x / POWER_LAW_BELOW)
    if a >= LEAST_SHAPE and b >= LEAST_SHAPE:
        total = deviance(a, (a + b) * x, excess) + deviance(b, (a + b) * y, -excess)
        if total <= MOST_DEVIANCE_PER_SHAPE * min(a, b):
            return log_tail_near_mean(a, b, total, excess > 0.0)
    return log_tail_by_series(a, b, x) if a < 0.5 else log_tail_by_fraction(a, b, x, y, excess)


@inline
def tail_containing(a: float, b: float, x: float) -> tuple[bool, float]:
    """For 0 < x < 1: whether it is in the lower tail, and the log of the tail that it is in."""
    y = 1.0 - x
    excess = excess_at(a, b, x)
    if is_in_lower_tail(x, y, excess):
        return True, log_tail(a, b, x, y, excess)
    return False, log_tail(b, a, y, x, -excess)


@inline
def log_cdf_and_density(
    a: float, b: float, odds: float, excess: float, beyond: float
) -> tuple[float, float]:
    """Of the log-odds, at ln(odds) + beyond. Only at LOG_ODDS_LIMIT may `beyond` not be 0."""
    y = 1.0 / (1.0 + odds)
    x = odds * y
    fall = a * beyond if beyond < 0.0 else -b * beyond
    log_density = log_kernel(a, b, x, y, excess) + fall
    if is_in_lower_tail(x, y, excess):
        return log_tail(a, b, x, y, excess) + fall, log_density
    return log_complement(log_tail(b, a, y, x, -excess) + fall), log_density


@inline
def point_at(a: float, b: float, log_odds: float) -> tuple[float, float, float]:
    """The odds, the excess and what lies beyond, as `log_cdf_and_density` takes them."""
    within = min(max(log_odds, -LOG_ODDS_LIMIT), LOG_ODDS_LIMIT)
    odds = exp(within)
    return odds, (a - b * odds) / (1.0 + odds), log_odds - within


def lead_at(a: float, b: float, odds: float) -> float:
    """a - b·odds, without the rounding of the product."""
    lead = a - product_or_zero(b, odds) - (product_error(b, odds) if b > 1.0 else 0.0)
    return lead if abs(lead) > 1e-120 else 0.0  # or its square would underflow


@inline
def point_near(
    a: float, b: float, anchor: float, lead: float, offset: float
) -> tuple[float, float, float]:
    """The point at an offset in log-odds from the odds `anchor`, where the lead is known.

    With 2^53 trials the sd is 2e-8, so a log-odds on its own would be too coarse to integrate over.
    """
    if abs(offset) > 0.5:
        return point_at(a, b, log(anchor) + offset)
    odds = anchor * exp(offset)
    return odds, (lead - b * anchor * expm1(offset)) / (1.0 + odds), 0.0
