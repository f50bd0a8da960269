"""Each function's input regions and error limits, with what scipy and a textbook would compute.

The tests hold every region to its limit, and `make accuracy` tabulates them all.
"""

import math
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass

import mpmath as mp
import numpy as np
from scipy import integrate, optimize, special, stats

from . import exact, samples
from .samples import MAX_COUNT

SMALLEST = sys.float_info.min


@dataclass(frozen=True)
class Region:
    title: str
    inputs: str
    call: str
    sample: Callable
    truth: Callable
    limit: float
    scipy: Callable | None = None
    textbook: Callable | None = None
    floor: float = SMALLEST  # errors are relative to the larger of this and the true value
    needs_scipy: bool = False
    size: int = 300

    def draw(self, times=1):
        rng = random.Random(f"{self.title} {self.inputs}")
        return [self.sample(rng) for _ in range(self.size * times)]

    def peak(self, values, truths):
        return max(
            float(abs(value - truth) / max(abs(truth), self.floor))
            if math.isfinite(value)
            else math.inf
            for value, truth in zip(values, truths, strict=True)
        )


SPANS = {"n ≤ 100": (3, 100), "n ≤ 1e6": (100, 1e6), "n ≤ 2^53": (1e6, MAX_COUNT)}
SCIPY_SPANS = {"n ≤ 1e6": (3, 1e6), "n ≤ 1e12": (1e6, 1e12)}
NEAR_CERTAINTY = {"confidence to 1 − 1e-15": samples.near_certainty}


def wilson_regions():
    for name, sign in (("wilson_lower", -1), ("wilson_upper", 1)):

        def textbook(k, n, confidence, sign=sign):
            z, p = stats.norm.ppf(1 - (1 - confidence) / 2), k / n
            root = math.sqrt(p * (1 - p) / n + z * z / (4 * n * n))
            return (p + z * z / (2 * n) + sign * z * root) / (1 + z * z / n)

        def with_scipy(k, n, confidence, sign=sign):
            return stats.binomtest(int(k), int(n), alternative="two-sided", p=k / n).proportion_ci(
                confidence, "wilson"
            )[sign > 0]

        def truth(k, n, confidence, sign=sign):
            return exact.wilson(k, n, confidence, sign)

        call = f"{name}(a, b, c)"
        samplers = {inputs: samples.mixed_votes(*span) for inputs, span in SPANS.items()}
        for inputs, sample in (samplers | NEAR_CERTAINTY).items():
            yield Region(name, inputs, call, sample, truth, 1e-14, with_scipy, textbook)
        yield Region(
            name, "decayed votes", call, samples.decayed_votes, truth, 1e-14, None, textbook
        )


def logpmf_regions():
    def textbook(k, n, p):
        choose = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
        return choose + k * math.log(p) + (n - k) * math.log(1 - p)

    inputs = {name: samples.outcomes(*span) for name, span in SPANS.items()}
    for name, sample in (inputs | {"far tails": samples.remote_outcomes(MAX_COUNT)}).items():
        yield Region(
            "binom_logpmf",
            name,
            "binom_logpmf(a, b, c)",
            sample,
            exact.logpmf,
            1e-14,
            stats.binom.logpmf,
            textbook,
            size=1500,
        )
    yield Region(
        "binom_pmf",
        "n ≤ 2^53",
        "binom_pmf(a, b, c)",
        samples.outcomes(3, MAX_COUNT),
        lambda *x: mp.exp(exact.logpmf(*x)),
        1e-11,
        stats.binom.pmf,
        lambda *x: np.exp(textbook(*x)),
    )


def score_regions():
    def solved_without_mirroring(rank, n):
        def f(x):
            return (n - 1) * special.ndtr(x) - (rank - 1) + x * spread(x)

        def spread(x):
            return special.ndtr(x) * special.ndtr(-x) / stats.norm.pdf(x)

        return optimize.brentq(f, -9, 9, xtol=1e-15)

    def region(method, inputs, sample, truth, limit=1e-14, **rest):
        call = f"rank_to_score(a, b, method => '{method}')"
        return Region(
            f"rank_to_score, {method}", inputs, call, sample, truth, limit, floor=1, **rest
        )

    for inputs, span in SPANS.items():
        yield region(
            "mode",
            inputs,
            samples.ranks(*span),
            exact.mode_score,
            textbook=solved_without_mirroring,
        )
    any_rank = samples.ranks(2, MAX_COUNT)
    yield region("approx", "n ≤ 2^53", any_rank, exact.approx_score)
    offsets = {"blom": (3, 8), "tukey": (1, 3), "rankit": (1, 2), "van_der_waerden": (0, 1)}
    for method, (top, bottom) in (offsets | {"naive": (1, 1)}).items():
        yield region(
            method,
            "n ≤ 2^53",
            samples.inner_ranks(4, MAX_COUNT) if method == "naive" else any_rank,
            lambda rank, n, top=top, bottom=bottom: exact.plotting_score(
                rank, n, mp.mpf(top) / bottom
            ),
            scipy=lambda rank, n, c=top / bottom: stats.norm.ppf((rank - c) / (n - 2 * c + 1)),
        )

    def by_quad(rank, n):
        def moment(x):
            return x * stats.norm.pdf(x) * stats.beta.pdf(special.ndtr(x), rank, n + 1 - rank)

        return integrate.quad(moment, -9, 9)[0]

    def by_beta_ppf(rank, n):
        return stats.norm.ppf(stats.beta.ppf(0.5, rank, n + 1 - rank))

    for inputs, span in SCIPY_SPANS.items():
        slow = {"limit": 1e-9, "needs_scipy": True, "size": 16}
        yield region("mean", inputs, samples.ranks(*span), exact.mean_score, scipy=by_quad, **slow)
        yield region(
            "median", inputs, samples.ranks(*span), exact.median_score, scipy=by_beta_ppf, **slow
        )


def normal_regions():
    def point(rng):
        return (rng.choice([rng.gauss(), rng.uniform(-37, 37)]),)

    def by_erf(x):
        return 0.5 * (1 + math.erf(x / math.sqrt(2)))

    for name, truth, peer, textbook in (
        ("norm_pdf", mp.npdf, stats.norm.pdf, None),
        ("norm_cdf", mp.ncdf, stats.norm.cdf, by_erf),
        ("norm_sf", lambda x: mp.ncdf(-x), stats.norm.sf, lambda x: 1 - by_erf(x)),
    ):
        yield Region(name, "to 37 sd", f"{name}(a)", point, truth, 1e-12, peer, textbook)
    yield Region(
        "norm_ppf",
        "q ≥ 1e-300",
        "norm_ppf(a)",
        lambda rng: (samples.probability(rng, 1e-300),),
        exact.ppf,
        1e-14,
        stats.norm.ppf,
    )
    yield Region(
        "tscore_posterior, mean",
        "n ≤ 2^53",
        "(tscore_posterior(a, b, c)).mean",
        lambda rng: (*samples.ranks(1, MAX_COUNT)(rng), rng.random()),
        lambda rank, n, rho: (
            50 + 10 * exact.plotting_score(rank, n, exact.HALF) / (2 - mp.mpf(rho))
        ),
        1e-14,
        lambda rank, n, rho: 50 + 10 * stats.norm.ppf((rank - 0.5) / n) / (2 - rho),
        floor=10,
    )

    def near_peak(span):
        def sample(rng):
            rank, n = samples.ranks(*span)(rng)
            q = stats.beta.rvs(rank, n + 1 - rank, random_state=rng.getrandbits(32))
            return float(stats.norm.ppf(min(q, 1 - 1e-16))), rank, n

        return sample

    def by_beta_pdf(x, rank, n):
        return stats.norm.pdf(x) * stats.beta.pdf(stats.norm.cdf(x), rank, n + 1 - rank)

    for (inputs, span), limit in zip(SCIPY_SPANS.items(), (1e-11, 1e-8), strict=True):
        yield Region(
            "rank_score_pdf",
            inputs,
            "rank_score_pdf(a, b, c)",
            near_peak(span),
            exact.rank_density,
            limit,
            by_beta_pdf,
        )


def tail_regions():
    for name, truth, side in (
        ("cdf", exact.tails, 0),
        ("sf", exact.tails, 1),
        ("logcdf", exact.log_tails, 0),
        ("logsf", exact.log_tails, 1),
    ):
        for inputs, sample, limit in (
            ("n ≤ 1e6", samples.outcomes(3, 1e6), 1e-10),
            ("n ≤ 1e12", samples.outcomes(1e6, 1e12), 1e-7),
            ("far tails, n ≤ 1e6", samples.remote_outcomes(1e6), 1e-10),
        ):
            yield Region(
                f"binom_{name}",
                inputs,
                f"binom_{name}(a, b, c)",
                sample,
                lambda *x, truth=truth, side=side: truth(*x)[side],
                limit,
                getattr(stats.binom, name),
                needs_scipy=True,
                size=40,
            )


def beta_regions():
    def tail(confidence):
        return (1 - mp.mpf(confidence)) / 2

    for title, call, shapes, upper in (
        ("clopper_pearson, lower", "method => 'clopper_pearson')).lower", (0, 1), False),
        ("clopper_pearson, upper", "method => 'clopper_pearson')).upper", (1, 0), True),
        ("jeffreys, lower", "method => 'jeffreys')).lower", (0.5, 0.5), False),
    ):

        def truth(k, n, confidence, shapes=shapes, upper=upper):
            q = 1 - tail(confidence) if upper else tail(confidence)
            return exact.beta_quantile(k + shapes[0], n - k + shapes[1], q)

        def peer(k, n, confidence, shapes=shapes, upper=upper):
            inverse = stats.beta.isf if upper else stats.beta.ppf
            return inverse((1 - confidence) / 2, k + shapes[0], n - k + shapes[1])

        samplers = {inputs: samples.mixed_votes(*span) for inputs, span in SCIPY_SPANS.items()}
        for inputs, sample in (samplers | NEAR_CERTAINTY).items():
            yield Region(
                f"binom_interval, {title}",
                inputs,
                f"(binom_interval(a, b, c, {call}",
                sample,
                truth,
                1e-9,
                peer,
                needs_scipy=True,
                size=16,
            )

    def posteriors(k_a, n_a, k_b, n_b, alpha, beta):
        return alpha + k_a, beta + (n_a - k_a), alpha + k_b, beta + (n_b - k_b)

    def by_quad(*record):
        a, b, c, d = posteriors(*record)
        return integrate.quad(lambda x: stats.beta.pdf(x, a, b) * special.betainc(c, d, x), 0, 1)[0]

    def by_normal_approximation(*record):
        a, b, c, d = posteriors(*record)
        spread = math.sqrt(stats.beta.var(a, b) + stats.beta.var(c, d))
        return special.ndtr((a / (a + b) - c / (c + d)) / spread)

    for inputs, span in SCIPY_SPANS.items():
        yield Region(
            "prob_better",
            inputs,
            "prob_better(a, b, c, d, e, f)",
            samples.rivals(*span),
            lambda *record: exact.exceedance(*posteriors(*map(mp.mpf, record))),
            1e-8,
            by_quad,
            by_normal_approximation,
            floor=1,
            needs_scipy=True,
            size=30,
        )


def other_regions():
    yield Region(
        "binom_interval, agresti_coull, lower",
        "n ≤ 2^53",
        "(binom_interval(a, b, c, method => 'agresti_coull')).lower",
        samples.mixed_votes(3, MAX_COUNT),
        lambda *x: exact.agresti_coull(*x, -1),
        1e-14,
        floor=1,
    )
    yield Region(
        "rating_lower",
        "counts ≤ 2^53",
        "rating_lower(ARRAY[a, b, c, d, e])",
        lambda rng: [samples.whole(rng, 0.1, rng.choice([100, MAX_COUNT])) for _ in range(5)],
        lambda *counts: exact.rating_lower(counts),
        1e-14,
    )


REGIONS = [
    *wilson_regions(),
    *logpmf_regions(),
    *score_regions(),
    *normal_regions(),
    *tail_regions(),
    *beta_regions(),
    *other_regions(),
]
