"""Searches along the binomial distribution: its quantiles and the exact test."""

from collections.abc import Callable
from math import ceil, floor, sqrt

from .binomial import binom_logpmf, check_binomial
from .checks import MAX_SCIPY_COUNT, check_counts, check_range, check_whole, choose
from .host import need_scipy
from .primitives import normal_quantile
from .tails import at_most, more_than

ALTERNATIVES = ("two-sided", "greater", "less")
# R and scipy count an outcome as "no more likely" up to this relative difference.
LIKELIHOOD_SLACK = 1e-7


def least_count(holds: Callable[[float], bool], guess: float, low: int, high: int) -> float:
    """The least count in low..high - 1 from which `holds` is true, or else high.

    Strides double outward from the guess, so a good guess takes two probes and the worst about 80.
    """
    probe = min(max(round(guess), low), high - 1)
    stride = 1
    while low < high:
        if not low <= probe < high:
            probe = (low + high) // 2
        if holds(float(probe)):
            high = probe
            probe -= stride
        else:
            low = probe + 1
            probe += stride
        stride *= 2
    return float(low)


def binom_ppf(q: float, n: float, p: float) -> float:
    check_range("binom_ppf", "q", q, 0.0, 1.0)
    check_binomial("binom_ppf", n, p, MAX_SCIPY_COUNT)
    need_scipy("binom_ppf", "this function")
    if q == 0.0 or p == 0.0:
        return 0.0
    if q == 1.0:
        return abs(n)
    z = normal_quantile(q)
    cornish_fisher = n * p + z * sqrt(n * p * (1.0 - p)) + (1.0 - 2.0 * p) * (z * z - 1.0) / 6.0
    # A cdf that equals q exactly must not miss it by its own rounding.
    target = q - 1e-14 * min(q, 1.0 - q)
    return least_count(lambda k: at_most(k, n, p) >= target, cornish_fisher, 0, int(n))


def two_sided_p_value(k: float, n: float, p: float) -> float:
    """The total probability of the outcomes that are no more likely than k."""
    mean = n * p
    if k == mean:
        return 1.0
    level = binom_logpmf(k, n, p) + LIKELIHOOD_SLACK
    mirror = 2.0 * mean - k
    if k < mean:
        first = least_count(
            lambda j: binom_logpmf(j, n, p) <= level, mirror, ceil(mean), int(n) + 1
        )
        return min(at_most(k, n, p) + more_than(first - 1.0, n, p), 1.0)
    first = least_count(lambda j: binom_logpmf(j, n, p) > level, mirror, 0, floor(mean) + 1)
    return min(at_most(first - 1.0, n, p) + more_than(k - 1.0, n, p), 1.0)


def binom_test(successes: float, trials: float, p: float, alternative: str) -> float:
    check_counts("binom_test", "", successes, trials, MAX_SCIPY_COUNT)
    check_whole("binom_test", "successes", successes)
    check_whole("binom_test", "trials", trials)
    check_range("binom_test", "p", p, 0.0, 1.0)
    alternative = choose("binom_test", "alternative", alternative, ALTERNATIVES)
    need_scipy("binom_test", "this function")
    if alternative == "greater":
        return more_than(successes - 1.0, trials, p)
    if alternative == "less":
        return at_most(successes, trials, p)
    return two_sided_p_value(successes, trials, p)
