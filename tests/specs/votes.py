"""Intervals for a rate, and hot_score."""

import math
from functools import partial

import mpmath as mp
from scipy import stats

from support import exact, samples
from support.regions import Region, fields
from support.samples import MAX_COUNT, SPANS, WIDE_SPANS


def wilson(k, n, confidence, sign, sides=2):
    # The lower bound cancels to k² of its size, and k goes down to 1e-150.
    with mp.workdps(400 if k < 1e-10 else 60):
        k, n, z = mp.mpf(k), mp.mpf(n), exact.critical_z(confidence, sides)
        if k == 0 and sign < 0:
            return mp.mpf(0)
        return (k + z**2 / 2 + sign * z * mp.sqrt(k * (n - k) / n + z**2 / 4)) / (n + z**2)


def wilson_interval(k, n, confidence, correction=0):
    k = mp.mpf(k)
    return [wilson(k + sign * correction, n, confidence, sign) for sign in (-1, 1)]


def agresti_coull(k, n, confidence):
    z = exact.critical_z(confidence)
    p = (k + z**2 / 2) / (n + z**2)
    margin = z * mp.sqrt(p * (1 - p) / (n + z**2))
    return max(p - margin, 0), min(p + margin, 1)


def beta_interval(k, n, confidence, added):
    """Clopper and Pearson's if `added` is 0, and Jeffreys' if it is a half."""
    k, tail = mp.mpf(k), exact.tail_share(confidence)
    return (
        exact.beta_quantile(k + added, n - k + 1 - added, tail),
        exact.beta_quantile(k + 1 - added, n - k + added, 1 - tail),
    )


def hot_score(ups, downs, seconds):
    net = mp.mpf(ups) - downs
    return mp.sign(net) * mp.log10(max(abs(net), 1)) + mp.mpf(seconds) / 45000


def near_certainty(rng):
    k, n, _ = samples.mixed_votes(3, 1e6)(rng)
    return k, n, 1 - samples.log_uniform(rng, 1e-15, 1e-4)


def fractional_votes(fewest):
    def sample(rng):
        n = samples.log_uniform(rng, fewest, 1e3)
        return n * samples.probability(rng, 1e-12), n, samples.confidence(rng)

    return sample


def dated_votes(rng):
    ups, downs = (samples.whole(rng, 0.1, MAX_COUNT) for _ in range(2))
    return ups, downs, rng.randrange(4_000_000_000)


def samplers(spans):
    by_size = {inputs: samples.mixed_votes(*span) for inputs, span in spans.items()}
    return by_size | {"confidence to 1 − 1e-15": near_certainty}


def textbook_wilson(k, n, confidence, sign):
    z, p = stats.norm.ppf(1 - (1 - confidence) / 2), k / n
    root = math.sqrt(p * (1 - p) / n + z * z / (4 * n * n))
    return (p + z * z / (2 * n) + sign * z * root) / (1 + z * z / n)


def scipy_wilson(k, n, confidence, sign):
    return stats.binomtest(int(k), int(n), k / n).proportion_ci(confidence, "wilson")[sign > 0]


def scipy_beta_interval(k, n, confidence, added):
    tail = (1 - confidence) / 2
    return (
        stats.beta.ppf(tail, k + added, n - k + 1 - added),
        stats.beta.isf(tail, k + 1 - added, n - k + added),
    )


def wilson_regions():
    for name, sign in (("wilson_lower", -1), ("wilson_upper", 1)):
        truth, peer, textbook = (
            partial(each, sign=sign) for each in (wilson, scipy_wilson, textbook_wilson)
        )
        call = f"{name}(a, b, c)"
        for inputs, sample in samplers(SPANS).items():
            yield Region(name, inputs, call, sample, truth, 1e-14, peer, textbook)
        decayed = fractional_votes(1e-130)
        yield Region(name, "decayed votes", call, decayed, truth, 1e-14, None, textbook)


def interval_regions():
    def region(method, inputs, *rest, **options):
        call = fields("lower, upper", f"binom_interval(a, b, c, method => '{method}')")
        return Region(f"binom_interval, {method}", inputs, call, *rest, **options)

    any_votes = samples.mixed_votes(3, MAX_COUNT)
    corrected = partial(wilson_interval, correction=0.5)
    yield region("wilson", "n ≤ 2^53", any_votes, wilson_interval, 1e-14)
    yield region("wilson_cc", "n ≤ 2^53", any_votes, corrected, 1e-14)
    yield region("agresti_coull", "n ≤ 2^53", any_votes, agresti_coull, 1e-14, floor=1)
    for method, added in (("clopper_pearson", 0), ("jeffreys", 0.5)):
        truth, peer = (partial(each, added=added) for each in (beta_interval, scipy_beta_interval))
        inputs = samplers(WIDE_SPANS) | {"fractional counts": fractional_votes(1e-3)}
        for name, sample in inputs.items():
            yield region(method, name, sample, truth, 1e-11, peer, size=16)


REGIONS = [
    *wilson_regions(),
    *interval_regions(),
    Region(
        "hot_score",
        "votes ≤ 2^53",
        "hot_score(a, b, to_timestamp(c))",
        dated_votes,
        hot_score,
        1e-14,
        floor=1,
    ),
]

Z_OF_1 = "confidence => 0.8413447460685429, sides => 1"
POLL = [
    ("2881, 2996", 0.957948662869, 0.954123919199),
    ("92, 162", 0.528682212770, 0.490919276594),
    ("503, 1043", 0.466814812692, 0.452058295149),
    ("24, 48", 0.428571428571, 0.363893305027),
]
VALUES = [
    *((f"wilson_lower({votes}, {Z_OF_1})", value, 1e-12) for votes, value, _ in POLL),
    *((f"wilson_lower({votes})", value, 1e-12) for votes, _, value in POLL),
    *((f"wilson_lower(0, {n})", 0, 0) for n in (0, 77)),
    *((f"wilson_upper({n}, {n})", 1, 0) for n in (0, 38, 0.1)),
    ("wilson_lower(1::int, 2::int)", 0.09453120573, 1e-11),
    ("wilson_lower(25000::int, 50000::int)", 0.49561755564, 1e-11),
    ("wilson_lower(sum(k), count(*)) FROM unnest('{0,1}'::bigint[]) k", 0.09453120573, 1e-11),
    ("(binom_interval(10, 10, 0.8, method => 'wilson_cc')).lower", 0.78293054183, 1e-11),
    ("(binom_interval(10, 10, 0.8, method => 'wilson_cc')).upper", 1, 0),
    ("(binom_interval(0, 10, method => 'clopper_pearson')).lower", 0, 0),
    ("(binom_interval(0, 10, method => 'clopper_pearson')).upper", 0.30849710781876, 1e-13),
    ("(binom_interval(0, 1000, 1 - 1e-7, 2, 'clopper_pearson')).upper", 0.0166707224, 1e-10),
    ("(binom_interval(999, 10095, method => 'clopper_pearson')).upper", 0.10495, 5e-6),
    (
        "* FROM binom_interval(4.6, 131.5, method => 'clopper_pearson')",
        (0.010766375941854906, 0.08235966184758668),
        1e-13,
    ),
    # Newcombe, Statistics in Medicine 17:857 (1998)
    ("* FROM binom_interval(81, 263)", (0.2553, 0.3662), 5e-5),
    ("* FROM binom_interval(81, 263, method => 'wilson_cc')", (0.2535, 0.3682), 5e-5),
    ("* FROM binom_interval(81, 263, method => 'clopper_pearson')", (0.2527, 0.3676), 5e-5),
    ("hot_score(101, 1, timestamptz '1970-01-02 01:00+00')", 4, 1e-15),
    ("hot_score(0, 10, timestamp '1970-01-04', '1 day')", 2, 1e-15),
    ("hot_score(5, 5, timestamptz '1970-01-01 09:00+09')", 0, 0),
    ("hot_score(1, 0, date '2025-01-01')", 1735689600 / 45000, 1e-11),
]
