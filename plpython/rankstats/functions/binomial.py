"""The binomial distribution, and the exact test."""

from math import exp, log, sqrt
from typing import Annotated

from rankstats.numerics.binomial import is_inner, least_count, log_pmf, tail_away_from_mean
from rankstats.numerics.floats import complement, log_complement, product_or_zero, round_down
from rankstats.numerics.normal import normal_quantile

from .declare import Scalar, declare
from .kinds import Number, Probability, Successes, Trials, WholeCount, check_whole, one_of

# R and scipy count an outcome as "no more likely" up to this relative difference.
LIKELIHOOD_SLACK = 1e-7
HALF_ULP = 2.0**-54  # of a probability above ½


def log_probability(k: float, n: float, p: float) -> float:
    return log_pmf(k, n, p)


def tail_of(k: float, n: float, p: float, wants_upper: bool, in_logs: bool) -> float:
    """P(X > k) or P(X ≤ k), or its log."""
    is_lower, log_tail = tail_away_from_mean(k, n, p)
    if not is_lower if wants_upper else is_lower:
        return log_tail if in_logs else exp(log_tail)
    return log_complement(log_tail) if in_logs else complement(log_tail)


@declare(Scalar, cost=(410, 240), usual_if=is_inner)
def binom_logpmf(k: Number, n: WholeCount, p: Probability) -> float:
    """ln P(X = k) for X ~ Binomial(n, p)."""
    return log_pmf(k, n, p)


@declare(Scalar, cost=(430, 260), usual_if=is_inner)
def binom_pmf(k: Number, n: WholeCount, p: Probability) -> float:
    """P(X = k) for X ~ Binomial(n, p)."""
    return exp(log_pmf(k, n, p))


@declare(Scalar, cost=(1100, 1200))
def binom_cdf(k: Number, n: WholeCount, p: Probability) -> float:
    """P(X <= k) for X ~ Binomial(n, p)."""
    return tail_of(k, n, p, False, False)


@declare(Scalar, cost=(1100, 1300))
def binom_sf(k: Number, n: WholeCount, p: Probability) -> float:
    """P(X > k) for X ~ Binomial(n, p)."""
    return tail_of(k, n, p, True, False)


@declare(Scalar, cost=(1100, 1300))
def binom_logcdf(k: Number, n: WholeCount, p: Probability) -> float:
    """ln P(X <= k) for X ~ Binomial(n, p)."""
    return tail_of(k, n, p, False, True)


@declare(Scalar, cost=(1100, 1300))
def binom_logsf(k: Number, n: WholeCount, p: Probability) -> float:
    """ln P(X > k) for X ~ Binomial(n, p)."""
    return tail_of(k, n, p, True, True)


@declare(Scalar, cost=(2100, 2900))
def binom_ppf(q: Probability, n: WholeCount, p: Probability) -> float:
    """The least k in 0..n with P(X <= k) >= q, for X ~ Binomial(n, p).

    The smaller tail is compared, since near 1 the cdf has no digits left.
    """
    if q == 0.0 or p == 0.0:
        return 0.0
    if q == 1.0:
        return abs(n)
    z = normal_quantile(q)
    sd = sqrt(product_or_zero(n * p, 1.0 - p))
    cornish_fisher = n * p + product_or_zero(z, sd) + (1.0 - 2.0 * p) * (z * z - 1.0) / 6.0
    # A cdf that equals q must not miss it by its own rounding, nor by q's while that is slight.
    is_high = q > 0.5
    log_target = log(1.0 - q if is_high else q)
    slack = 4e-15 * (4.0 - log_target) + (min(HALF_ULP / (1.0 - q), 1e-7) if is_high else 0.0)

    def reaches_q(k: float) -> bool:
        gap = tail_of(k, n, p, is_high, True) - log_target
        return gap <= slack if is_high else gap >= -slack

    return least_count(reaches_q, cornish_fisher, 0.0, n)


def two_sided_p_value(k: float, n: float, p: float) -> float:
    """The total probability of the outcomes that are no more likely than k."""
    mean = n * p
    if k == mean:
        return 1.0
    level = log_probability(k, n, p) + LIKELIHOOD_SLACK
    mirror = 2.0 * mean - k
    # The outcomes that are more likely than k run from `first` to `last`.
    if k < mean:
        first = k + 1.0
        last = least_count(
            lambda j: log_probability(j + 1.0, n, p) <= level,
            mirror - 1.0,
            max(k, -round_down(-mean) - 1.0),
            n,
        )
    else:
        first = least_count(
            lambda j: log_probability(j, n, p) > level, mirror, 0.0, min(k, round_down(mean) + 1.0)
        )
        last = k - 1.0
    return min(tail_of(first - 1.0, n, p, False, False) + tail_of(last, n, p, True, False), 1.0)


@declare(Scalar, cost=(2900, 4000))
def binom_test(
    successes: Successes,
    trials: Trials,
    p: Probability = 0.5,
    alternative: Annotated[str, one_of("two-sided", "greater", "less")] = "two-sided",
) -> float:
    """The p-value of the exact binomial test: two-sided, greater or less."""
    check_whole("successes", successes)
    check_whole("trials", trials)
    if alternative == "greater":
        return tail_of(successes - 1.0, trials, p, True, False)
    if alternative == "less":
        return tail_of(successes, trials, p, False, False)
    return two_sided_p_value(successes, trials, p)
