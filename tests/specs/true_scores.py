"""T-scores, and the true scores behind observed ones."""

from functools import partial

import mpmath as mp
from scipy import stats

from support import exact, samples
from support.regions import Region, fields
from support.samples import MAX_COUNT, WIDE_SPANS

from .ranks import plotting_score, score_moments

ESTIMATE = "observed, mean, sd, lower, upper"


def estimate(observed, mean, sd, confidence):
    margin = exact.critical_z(confidence) * sd
    return observed, mean, sd, mean - margin, mean + margin


def true_score(observed, reliability, confidence, mean=50, sd=10, prior="normal"):
    reliability = mp.mpf(reliability)
    kept = {"normal": 1 / (2 - reliability), "kelley": reliability, "uniform": 1}[prior]
    shrunk = mean + kept * (mp.mpf(observed) - mean)
    return estimate(observed, shrunk, sd * mp.sqrt(kept * (1 - reliability)), confidence)


def tscore_posterior_mean(rank, n, reliability):
    return true_score(50 + 10 * plotting_score(rank, n, exact.HALF), reliability, 0.95)[1]


def rank_posterior(rank, n, reliability, confidence):
    rho, (mean, variance) = mp.mpf(reliability), score_moments(rank, n)
    sd = 10 * mp.sqrt(rho**2 * variance + rho * (1 - rho))
    return estimate(50 + 10 * mean, 50 + 10 * rho * mean, sd, confidence)


def placed(low, high):
    def sample(rng):
        reliability = rng.choice([1.0, rng.random(), rng.random()])
        return *samples.ranks(low, high)(rng), reliability, samples.confidence(rng)

    return sample


def observed_score(rng):
    return rng.uniform(0, 100), rng.random(), samples.confidence(rng)


def score_on_a_scale(rng):
    mean, sd = rng.choice([(100, 15), (500, 100), (0, 1), (21, 5.5)])
    return rng.gauss(mean, sd), rng.random(), samples.confidence(rng), mean, sd


def true_score_regions():
    for prior in ("normal", "kelley", "uniform"):
        title, truth = f"true_score, {prior}", partial(true_score, prior=prior)
        for inputs, sample, call in (
            ("T-scores", observed_score, f"true_score(a, b, '{prior}', c)"),
            ("other scales", score_on_a_scale, f"true_score(a, b, d, e, '{prior}', c)"),
        ):
            yield Region(
                title, inputs, fields(ESTIMATE, call), sample, truth, 1e-14, floor=10, size=60
            )


def rank_posterior_regions():
    call = "rank_posterior(a, b, c, d)"
    for inputs, span in WIDE_SPANS.items():
        whole, sample = fields(ESTIMATE, call), placed(*span)
        yield Region(
            "rank_posterior", inputs, whole, sample, rank_posterior, 1e-11, floor=10, size=12
        )
        yield Region(
            "rank_posterior, sd",
            inputs,
            f"({call}).sd",
            sample,
            lambda *place: rank_posterior(*place)[2],
            1e-11,
            size=12,
        )


REGIONS = [
    Region(
        "tscore",
        "sd ≥ 1e-9 of the mean",
        "tscore(b + a * b * c, b, b * c)",
        lambda rng: (
            rng.randint(-40, 40) / 8,
            2.0 ** rng.randint(-99, 99),
            2.0 ** -rng.randint(0, 29),
        ),
        lambda distance, _mean, _share: 50 + 10 * distance,
        1e-14,
        floor=10,
    ),
    Region(
        "tscore_posterior, mean",
        "n ≤ 2^53",
        "(tscore_posterior(a, b, c)).mean",
        lambda rng: (*samples.ranks(1, MAX_COUNT)(rng), rng.random()),
        tscore_posterior_mean,
        1e-14,
        lambda rank, n, rho: 50 + 10 * stats.norm.ppf((rank - 0.5) / n) / (2 - rho),
        floor=10,
    ),
    *true_score_regions(),
    *rank_posterior_regions(),
]

Z = 1.959963984540
VALUES = [
    ("tscore(70, 60, 5)", 70, 0),
    ("tscore(70, 60, 0)", 50, 0),
    ("(tscore_posterior(90, 100, 0.8)).mean", 60.4463786539, 1e-10),
    ("(tscore_posterior(90, 100, 0.8)).sd", 4.08248290464, 1e-11),
    ("(tscore_posterior(90, 100, 0.8)).upper", 60.4463786539 + Z * 4.08248290464, 1e-9),
    ("(tscore_posterior(90, 100, 0.8, 'uniform')).mean", 62.5356543847, 1e-10),
    ("(tscore_posterior(90, 100, 0.8, 'uniform')).sd", 4.472135955, 1e-9),
    ("(tscore_posterior(90, 100, 0.8, 'kelley')).mean", 60.0285235078, 1e-10),
    ("(tscore_posterior(90, 100, 0.8, 'kelley')).sd", 4, 1e-14),
    ("(true_score(62.5356543847, 0.8, 'kelley')).lower", 60.0285235078 - 4 * Z, 1e-9),
    (
        "mean, lower, upper FROM true_score(124, 0.9, 100, 15, 'kelley')",
        (121.6, 112.78016206956976, 130.41983793043025),
        1e-12,
    ),
    *(
        (f"observed, mean, sd FROM rank_posterior({place})", values, 5e-11)
        for place, values in {
            "1, 1, 0.85": (50, 50, 9.219544457292887),
            "4, 4, 0.9": (60.29375373003964, 59.264378357035675, 6.987770330144952),
            "90, 100, 0.8": (62.495030359848975, 59.99602428787918, 4.219010254356097),
        }.items()
    ),
]
