"""Ranks, and the normal scores of ranks."""

import math
from functools import cache, partial

import mpmath as mp
from scipy import integrate, optimize, special, stats

from support import exact, samples
from support.regions import Region, TableRegion
from support.samples import MAX_COUNT, SPANS, WIDE_SPANS

OFFSETS = {"blom": (3, 8), "tukey": (1, 3), "rankit": (1, 2), "van_der_waerden": (0, 1)}


def plotting_score(rank, n, c):
    return exact.ppf((rank - c) / (n - 2 * c + 1))


def approx_score(rank, n):
    return plotting_score(rank, n, 1 / (2 * mp.log(mp.mpf(n) + 1)))


@cache
def mode_score(rank, n):
    below, above = mp.mpf(rank) - 1, mp.mpf(n) - rank

    def slope_of_log_density(x):
        share = mp.ncdf(x)
        return -x + mp.npdf(x) * (below / share - above / (1 - share))

    start = approx_score(rank, n)
    return mp.findroot(slope_of_log_density, (start, start + 1e-9), tol=1e-40)


def median_score(rank, n):
    return exact.ppf(exact.beta_quantile(rank, mp.mpf(n) + 1 - rank, exact.HALF))


def rank_density(x, rank, n):
    x, below, above = mp.mpf(x), mp.mpf(rank) - 1, mp.mpf(n) - rank
    smaller = mp.ncdf(-abs(x))
    logs = mp.log(smaller), mp.log1p(-smaller)
    tails = mp.fdot((below, above), logs if x < 0 else logs[::-1])
    return n * mp.npdf(x) * mp.exp(exact.log_choose(below + above, below) + tails)


def score_moments(rank, n):
    """The mean and variance, by the trapezoid rule, which a smooth density makes exact."""
    centre = plotting_score(rank, n, exact.HALF)
    share = mp.ncdf(centre)
    step = mp.sqrt(share * (1 - share) / (n + 2)) / mp.npdf(centre) / 6
    masses = {0: step * rank_density(centre, rank, n)}
    for direction in (-1, 1):
        i = 0
        while masses[i] > 1e-19:
            i += direction
            masses[i] = step * rank_density(centre + i * step, rank, n)
    total, first, second = (sum(mass * i**k for i, mass in masses.items()) for k in range(3))
    assert abs(total - 1) < 1e-15
    return centre + step * first, step**2 * (second - first**2)


def midranks(values):
    known = [x for x in values if x is not None]
    return [
        None if x is None else sum(y < x for y in known) + (known.count(x) + 1) / 2 for x in values
    ]


def score_rows(values):
    n = len(values) - values.count(None)
    return [(rank, n, mode_score(rank, n)) if rank else [None] * 3 for rank in midranks(values)]


def normal_scores(values):
    rows = dict(zip(values, score_rows(values), strict=True))
    return [(value, *rows[value]) for value in sorted(rows.keys() - {None})]


def inner_ranks(rng):
    n = samples.whole(rng, 4, MAX_COUNT)
    return 2 + samples.part_of(rng, n - 3), n


def near_peak(span):
    def sample(rng):
        rank, n = samples.ranks(*span)(rng)
        q = stats.beta.rvs(rank, n + 1 - rank, random_state=rng.getrandbits(32))
        return float(stats.norm.ppf(min(q, 1 - 1e-16))), rank, n

    return sample


def marks(rng):
    def mark():
        return rng.choice([None, float(rng.randint(-9, 9)), rng.gauss(), rng.gauss() * math.inf])

    return ([0.5, *(mark() for _ in range(int(samples.whole(rng, 1, 200))))],)


def mode_without_mirroring(rank, n):
    def equation(x):
        spread = special.ndtr(x) * special.ndtr(-x) / stats.norm.pdf(x)
        return (n - 1) * special.ndtr(x) - (rank - 1) + x * spread

    return optimize.brentq(equation, -9, 9, xtol=1e-15)


def scipy_plotting_score(rank, n, c):
    return stats.norm.ppf((rank - c) / (n - 2 * c + 1))


def scipy_density(x, rank, n):
    return stats.norm.pdf(x) * stats.beta.pdf(stats.norm.cdf(x), rank, n + 1 - rank)


def scipy_mean(rank, n):
    return integrate.quad(lambda x: x * scipy_density(x, rank, n), -9, 9)[0]


def scipy_median(rank, n):
    return stats.norm.ppf(stats.beta.ppf(0.5, rank, n + 1 - rank))


def score_regions():
    def region(method, inputs, sample, truth, limit=1e-14, *peers, **options):
        title, call = f"rank_to_score, {method}", f"rank_to_score(a, b, method => '{method}')"
        return Region(title, inputs, call, sample, truth, limit, *peers, floor=1, **options)

    for inputs, span in SPANS.items():
        sample = samples.ranks(*span)
        yield region("mode", inputs, sample, mode_score, textbook=mode_without_mirroring)
    any_rank = samples.ranks(2, MAX_COUNT)
    yield region("approx", "n ≤ 2^53", any_rank, approx_score)
    for method, (top, bottom) in (OFFSETS | {"naive": (1, 1)}).items():
        yield region(
            method,
            "n ≤ 2^53",
            inner_ranks if method == "naive" else any_rank,
            partial(plotting_score, c=mp.mpf(top) / bottom),
            scipy=partial(scipy_plotting_score, c=top / bottom),
        )
    for method, truth, peer in (
        ("mean", lambda rank, n: score_moments(rank, n)[0], scipy_mean),
        ("median", median_score, scipy_median),
    ):
        for inputs, span in WIDE_SPANS.items():
            yield region(method, inputs, samples.ranks(*span), truth, 1e-11, peer, size=16)


def density_regions():
    for inputs, span, limit in (("n ≤ 1e6", (3, 1e6), 1e-11), ("n ≤ 1e12", (1e6, 1e12), 1e-8)):
        call, sample = "rank_score_pdf(a, b, c)", near_peak(span)
        yield Region("rank_score_pdf", inputs, call, sample, rank_density, limit, scipy_density)


def column_regions():
    by_window = """SELECT midrank(x) OVER (ORDER BY x)
                   FROM unnest(%s::float8[]) WITH ORDINALITY AS t (x, i) ORDER BY i"""
    by_row = """SELECT rank, n, score FROM (SELECT %s::float8[] AS vals) AS t,
                score_rows(ARRAY(SELECT generate_subscripts(vals, 1)), vals) ORDER BY id"""
    by_value = "SELECT * FROM normal_scores(%s::float8[])"
    for name, call, truth, limit in (
        ("midrank", by_window, midranks, 0),
        ("score_rows", by_row, score_rows, 1e-14),
        ("normal_scores", by_value, normal_scores, 1e-14),
    ):
        yield TableRegion(
            name, "ties, NULLs, infinities", call, marks, truth, limit, floor=1, size=8
        )


REGIONS = [*score_regions(), *density_regions(), *column_regions()]

VALUES = [
    ("rank_to_score(2, 2)", 0.50605446898918076, 1e-14),
    ("rank_to_score(10, 10)", 1.4201868881004409, 1e-14),
    ("rank_to_score(50, 50)", 2.1167400185004078, 1e-14),
    ("rank_to_score(1e6, 1e6)", 4.7615137011977358, 1e-14),
    ("rank_to_score(1e15, 1e15)", 7.9432382353031527, 1e-14),
    ("rank_to_score(50500001, 50500001, mean => 167.7, sd => 6.9)", 205.63639314334249, 1e-13),
    ("rank_to_score(1, 9, method => 'naive')", -math.inf, 0),
    ("rank_to_score(9, 9, method => 'naive')", math.inf, 0),
    # Harter, Biometrika 48:151 (1961)
    ("rank_to_score(2, 2, method => 'mean')", 0.56419, 1e-5),
    ("rank_to_score(100, 100, method => 'mean')", 2.50759, 1e-5),
]
