"""Binomial tail probabilities and their logs.

The tail away from the mean is computed and the other is its complement, so the two add up to 1
and the log of either is right where it underflows or rounds to 1.
"""

from math import exp, floor, inf, log, log1p

from scipy.special.cython_special import betainc, betaincc

from .binomial import binom_logpmf, check_binomial
from .checks import MAX_SCIPY_COUNT, check_point
from .host import inline, need_scipy

# Below this, scipy's intermediate powers may have underflowed.
DEEP_TAIL = 1e-200


def tail_over_term(first: float, n: float, odds: float) -> float:
    """P(X ≥ first)/P(X = first), far above the mean, where odds = p/(1 - p).

    Gauss's continued fraction for ₂F₁(first - n, 1; first + 1; -odds), by Lentz's method. This far
    out it converges in a few terms, and written in the odds it does not cancel for p near 1.
    """
    ratio = d = 1.0
    c = inf
    for j in range(200):
        base = first + 2.0 * j
        for term in (
            -odds * (n - first - j) * (first + j) / (base * (base + 1.0)),
            odds * (j + 1.0) * (n + 1.0 + j) / ((base + 1.0) * (base + 2.0)),
        ):
            d = 1.0 / (1.0 + term * d)
            c = 1.0 + term / c
            ratio *= c * d
        if abs(c * d - 1.0) < 1e-15:
            break
    return ratio


def outer_tail(k: float, n: float, p: float) -> tuple[bool, float, float]:
    """Whether the tail away from the mean is P(X ≤ k) or else P(X > k), its value, and its log."""
    if k < 0.0 or (p == 1.0 and k < n):
        return True, 0.0, -inf
    if k >= n or p == 0.0:
        return False, 0.0, -inf
    k = float(floor(k))
    if p == 0.5 and k + 1.0 == n - k:
        return True, 0.5, log(0.5)
    is_lower = k + 1.0 < (n + 1.0) * p
    tail = betaincc(k + 1.0, n - k, p) if is_lower else betainc(k + 1.0, n - k, p)
    if tail > DEEP_TAIL:
        return is_lower, tail, log(tail)
    if is_lower:
        log_tail = binom_logpmf(k, n, p) + log(tail_over_term(n - k, n, (1.0 - p) / p))
    else:
        log_tail = binom_logpmf(k + 1.0, n, p) + log(tail_over_term(k + 1.0, n, p / (1.0 - p)))
    return is_lower, exp(log_tail), log_tail


def at_most(k: float, n: float, p: float) -> float:
    is_lower, tail, _ = outer_tail(k, n, p)
    return tail if is_lower else 1.0 - tail


def more_than(k: float, n: float, p: float) -> float:
    is_lower, tail, _ = outer_tail(k, n, p)
    return 1.0 - tail if is_lower else tail


@inline
def check_tail(function: str, k: float, n: float, p: float) -> None:
    check_point(function, "k", k)
    check_binomial(function, n, p, MAX_SCIPY_COUNT)
    need_scipy(function, "this function")


def binom_cdf(k: float, n: float, p: float) -> float:
    check_tail("binom_cdf", k, n, p)
    return at_most(k, n, p)


def binom_sf(k: float, n: float, p: float) -> float:
    check_tail("binom_sf", k, n, p)
    return more_than(k, n, p)


def binom_logcdf(k: float, n: float, p: float) -> float:
    check_tail("binom_logcdf", k, n, p)
    is_lower, tail, log_tail = outer_tail(k, n, p)
    return log_tail if is_lower else log1p(-tail) + 0.0


def binom_logsf(k: float, n: float, p: float) -> float:
    check_tail("binom_logsf", k, n, p)
    is_lower, tail, log_tail = outer_tail(k, n, p)
    return log1p(-tail) + 0.0 if is_lower else log_tail
