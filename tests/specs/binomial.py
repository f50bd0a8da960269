"""The binomial distribution, and the exact test."""

import math
from bisect import bisect_left

import mpmath as mp
import numpy as np
from scipy import stats

from support import exact, samples
from support.regions import Region
from support.samples import MAX_COUNT, SPANS, WIDE_SPANS

TAIL_LIMITS = {"n ≤ 1e6": 1e-12, "n ≤ 2^53": 1e-9}
AS_LIKELY = 1e-7  # R and scipy count an outcome as no more likely if it is within this of k's


def logpmf(k, n, p):
    k, n, p = map(mp.mpf, (k, n, p))
    return exact.log_choose(n, k) + k * mp.log(p) + (n - k) * mp.log1p(-p)


def tails(k, n, p):
    """P(X ≤ k) and P(X > k)."""
    if not 0 <= k < n:
        return (0, 1) if k < 0 else (1, 0)
    return exact.beta_tails(k + 1, n - k, exact.logit(p))[::-1]


def log_tails(k, n, p):
    cdf, sf = tails(k, n, p)
    return (mp.log(cdf), mp.log1p(-cdf)) if cdf < sf else (mp.log1p(-sf), mp.log(sf))


def first_where(is_past, guess):
    """The least whole number at which a condition turns true, searching outward from a guess."""
    reach = 1
    while is_past(guess - reach) or not is_past(guess + reach):
        reach *= 4
    candidates = range(guess - reach + 1, guess + reach + 1)
    return candidates[bisect_left(candidates, True, hi=len(candidates) - 1, key=is_past)]


def ppf(q, n, p):
    z, mean = exact.ppf(q), mp.mpf(n) * p
    guess = mean + z * mp.sqrt(mean * (1 - p)) + (z**2 - 1) * (1 - 2 * p) / 6  # Cornish and Fisher
    return first_where(lambda k: tails(k, n, p)[0] >= q, int(mp.nint(guess)))


def two_sided_test(k, n, p):
    """k's own tail, and the outcomes beyond the mean that are no more likely than k."""
    k, n, p = int(k), int(n), mp.mpf(p)
    if k > n * p:
        return two_sided_test(n - k, n, 1 - p)
    height = logpmf(k, n, p) + mp.log1p(AS_LIKELY)
    other = first_where(
        lambda j: j > n or (j >= n * p and logpmf(j, n, p) <= height), int(2 * n * p - k)
    )
    return min(tails(k, n, p)[0] + tails(other - 1, n, p)[1], 1)


def remote_outcomes(high):
    """k chosen without regard to p."""

    def sample(rng):
        n = samples.whole(rng, 2, high)
        return samples.part_of(rng, n - 1), n, samples.probability(rng, rng.choice([1e-9, 1e-320]))

    return sample


def shares(low, high):
    def sample(rng):
        _, n, p = samples.outcomes(low, high)(rng)
        near_1 = 1 - rng.randint(1, 8) * 2.0**-53
        return rng.choice([near_1, samples.probability(rng, 1e-30)]), n, p

    return sample


def textbook_logpmf(k, n, p):
    choose = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
    return choose + k * math.log(p) + (n - k) * math.log(1 - p)


def region(name, inputs, *rest, **options):
    return Region(name, inputs, f"{name}(a, b, c)", *rest, **options)


def mass_regions():
    samplers = {inputs: samples.outcomes(*span) for inputs, span in SPANS.items()}
    for inputs, sample in (samplers | {"far tails": remote_outcomes(MAX_COUNT)}).items():
        peers = stats.binom.logpmf, textbook_logpmf
        yield region("binom_logpmf", inputs, sample, logpmf, 1e-14, *peers, size=1500)
    yield region(
        "binom_pmf",
        "n ≤ 2^53",
        samples.outcomes(3, MAX_COUNT),
        lambda *outcome: mp.exp(logpmf(*outcome)),
        1e-11,
        stats.binom.pmf,
        lambda *outcome: np.exp(textbook_logpmf(*outcome)),
    )


def tail_regions():
    definitions = {
        "cdf": lambda *outcome: tails(*outcome)[0],
        "sf": lambda *outcome: tails(*outcome)[1],
        "logcdf": lambda *outcome: log_tails(*outcome)[0],
        "logsf": lambda *outcome: log_tails(*outcome)[1],
    }
    for name, truth in definitions.items():
        for inputs, (low, high) in WIDE_SPANS.items():
            rest = truth, TAIL_LIMITS[inputs], getattr(stats.binom, name)
            near, far = samples.outcomes(low, high), remote_outcomes(high)
            yield region(f"binom_{name}", inputs, near, *rest, size=40)
            yield region(f"binom_{name}", f"far tails, {inputs}", far, *rest, size=30)


def search_regions():
    def scipy_test(k, n, p):
        return stats.binomtest(int(k), int(n), p).pvalue

    for inputs, span in WIDE_SPANS.items():
        # The quantile is whole, so up to 1e11 this limit allows no error at all.
        yield region("binom_ppf", inputs, shares(*span), ppf, 1e-11, stats.binom.ppf, size=16)
        sample, limit = samples.outcomes(*span), TAIL_LIMITS[inputs]
        yield region("binom_test", inputs, sample, two_sided_test, limit, scipy_test, size=20)


REGIONS = [*mass_regions(), *tail_regions(), *search_regions()]

VALUES = [
    ("binom_logpmf(1, 1200, 0.5)", -824.6865398361583, 1e-12),
    ("binom_logpmf(1, 1541096362225563, 1.0477878413173978e-18)", -6.430194810447711, 1e-14),
    *((f"binom_logpmf({event})", 0, 0) for event in ("0, 0, 0", "0, 5, 0", "1, 1, 1", "0, 0, 1")),
    *((f"binom_logpmf({k}, 5, 0.5)", -math.inf, 0) for k in (-1, 2.5, 6, "'Infinity'")),
    (
        "sum(exp(binom_logpmf(k, 100, 0.5))) FROM generate_series(60, 100) k",
        0.028443966820490396,
        1e-16,
    ),
    ("binom_pmf(1, 1200, 0.5)", 0, 0),
    ("binom_cdf(3e7, 1e8, 0.3)", 0.5000493319273523, 1e-11),
    ("binom_logsf(199, 205, 0.01)", -899.3056207745842, 1e-11),
    ("binom_logsf(39, 240, 0.5)", -8.808914565158e-28, 1e-39),
    ("binom_cdf(1.9, 2, 0.5)", 0.75, 1e-15),
    ("binom_test(60, 100, alternative => 'greater')", 0.028443966820490396, 1e-15),
    # scipy's incomplete beta function gives 0.50580, as its two shapes are equal and huge.
    ("binom_cdf(499999999999, 999999999999, 0.499999995)", 0.5039893563, 1e-10),
    # At 31 the cdf rounds to q, though it is short of it.
    ("binom_ppf(0.9999999999999999, 41, 0.18317761558429257)", 32, 0),
]
