"""The beta distribution."""

import math

import mpmath as mp
from scipy import stats

from support import exact, samples
from support.regions import Region
from support.samples import MAX_COUNT, log_uniform

# The ranges of the two shapes, which are then shuffled, and the limit for the cdf.
SHAPES = {
    "shapes 0.001 to 10": ((1e-3, 10), (1e-3, 10), 1e-12),
    "shapes 1 to 5e5": ((1, 5e5), (1, 5e5), 1e-12),
    "one shape down to 1e-100": ((1e-100, 1e-3), (1e-3, 1e6), 1e-12),
    "both down to 1e-100": ((1e-100, 1e-3), (1e-100, 1e-3), 1e-12),
    "shapes to 2^53": ((1e3, MAX_COUNT), (1e6, MAX_COUNT), 1e-9),
    "one shape to 1e30": ((1e-3, 1e3), (1e6, 1e30), 1e-9),
    "both to 1e30": ((1e12, 1e30), (MAX_COUNT, 1e30), 1e-9),
}


def cdf(x, a, b):
    return exact.beta_tails(a, b, exact.logit(x))[0]


def ppf(q, a, b):
    return exact.beta_quantile(a, b, q)


def shapes(rng, spans):
    return rng.sample([log_uniform(rng, *span) for span in spans], 2)


def points(*spans):
    """Mostly where the mass is, out to 30 sd."""

    def sample(rng):
        a, b = shapes(rng, spans)
        spread = rng.choice([0.05, 1, 3, 15]) * math.sqrt(1 / (a + 1) + 1 / (b + 1))
        x = float(exact.expit(mp.log(mp.mpf(a + 1) / (b + 1)) + rng.gauss() * spread))
        if x == 1 or rng.random() < 0.15:
            x = samples.probability(rng, 1e-300)
        return x, a, b

    return sample


def shares(*spans):
    return lambda rng: (samples.probability(rng, rng.choice([1e-4, 1e-300])), *shapes(rng, spans))


def regions():
    for inputs, (*spans, limit) in SHAPES.items():
        call, sample = "beta_cdf(a, b, c)", points(*spans)
        yield Region("beta_cdf", inputs, call, sample, cdf, limit, stats.beta.cdf, size=40)
        call, sample = "beta_ppf(a, b, c)", shares(*spans)
        yield Region("beta_ppf", inputs, call, sample, ppf, 1e-11, stats.beta.ppf, size=20)


REGIONS = list(regions())

VALUES = [
    ("beta_cdf(0.25, 0.5, 0.5)", 1 / 3, 1e-15),  # the arcsine law
    ("beta_cdf(0, 2, 3), beta_cdf(1, 2, 3)", (0, 1), 0),
    ("beta_ppf(0, 2, 3), beta_ppf(1, 2, 3)", (0, 1), 0),
    ("beta_ppf(0.125, 3, 1)", 0.5, 1e-14),
    *((f"beta_cdf(0.5, {shape}, {shape})", 0.5, 1e-12) for shape in (1e-100, 7, 5e10, 1e30)),
    # Two places where scipy is wrong
    ("beta_cdf(0.499999995, 5e11, 5e11)", 1 - 0.5039893563, 1e-10),
    ("beta_ppf(0.975, 1000, 9096)", 0.10495, 5e-6),
]
