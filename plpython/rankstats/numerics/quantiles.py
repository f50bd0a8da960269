"""Beta and gamma quantiles. The unknown is the log-odds, so x and 1 - x both keep their digits."""

from math import exp, expm1, log, sqrt

from .beta import log_cdf_and_density, point_at
from .directives import inline
from .floats import expit
from .normal import normal_quantile
from .roots import find_root

MAX_LOG_ODDS = 1100.0  # beyond this, every result is 0 or 1
# b times the odds of Beta(a, b) tends to Gamma(a), and at this b is that to the last digit.
GAMMA_LIMIT = 2.0**120


@inline
def first_guess(a: float, b: float, tail: float) -> float:
    """Abramowitz and Stegun 26.5.22, where the shapes are large enough for it."""
    if a < 1.0 or b < 1.0:
        return log((a + 1.0) / (b + 1.0))
    z = normal_quantile(tail)
    bend = (z * z - 3.0) / 6.0
    left = 1.0 / (2.0 * a - 1.0)
    right = 1.0 / (2.0 * b - 1.0)
    h = 2.0 / (left + right)
    skew = (right - left) * (bend + 5.0 / 6.0 - 2.0 / (3.0 * h))
    return log(a / b) + 2.0 * (z * sqrt(h + bend) / h + skew)


def log_odds_quantile(a: float, b: float, tail: float) -> float:
    """The log-odds that have `tail` ≤ ½ of Beta(a, b) below them."""
    log_target = log(tail)

    def advance(t: float) -> tuple[float, bool]:
        odds, excess, beyond = point_at(a, b, t)
        log_cdf, log_density = log_cdf_and_density(a, b, odds, excess, beyond)
        miss = log_target - log_cdf
        if log_cdf < -1e6:  # the two logs would cancel, and the excess is the slope of both
            return miss / excess, False
        run = exp(min(log_cdf - log_density, 300.0))
        step = expm1(min(miss, 1.0)) * run
        y = 1.0 / (1.0 + odds)
        curvature = (a + b) * odds * y * y
        size = abs(step) * (1.0 + abs(excess) + sqrt(curvature))
        if abs(miss) > 0.5 or size > 0.5:
            return miss * run, False  # Newton's method on ln F, which is concave
        # The inverse's Taylor series, whose error is about size^5/5. Mostly one step is enough.
        square = excess * excess
        fourth = excess * (6.0 * square + 7.0 * curvature) - curvature * (2.0 * y - 1.0)
        third = (2.0 * square + curvature) / 6.0 - step * fourth / 24.0
        return step * (1.0 - step * (0.5 * excess - step * third)), size < 0.006

    return find_root(advance, first_guess(a, b, tail), 1.0, -MAX_LOG_ODDS, MAX_LOG_ODDS)


@inline
def beta_quantile(a: float, b: float, tail: float) -> float:
    """The x that has `tail` ≤ ½ of Beta(a, b) below it."""
    return expit(log_odds_quantile(a, b, tail))


@inline
def beta_upper_quantile(a: float, b: float, tail: float) -> float:
    """The x that has `tail` ≤ ½ of Beta(a, b) above it."""
    return expit(-log_odds_quantile(b, a, tail))


@inline
def beta_bounds(a: float, b: float, tail: float) -> tuple[float, float]:
    lower = beta_quantile(a, b, tail)
    # At a tail of ½ both are the median, and rounding could cross them.
    return lower, max(lower, beta_upper_quantile(a, b, tail))


@inline
def gamma_quantile(shape: float, rate: float, tail: float) -> float:
    log_odds = log_odds_quantile(shape, GAMMA_LIMIT, tail)
    return exp(log_odds + log(GAMMA_LIMIT / rate))


@inline
def gamma_upper_quantile(shape: float, rate: float, tail: float) -> float:
    log_odds = -log_odds_quantile(GAMMA_LIMIT, shape, tail)
    return exp(log_odds + log(GAMMA_LIMIT / rate))
