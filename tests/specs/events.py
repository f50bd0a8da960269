"""Events per exposure."""

import mpmath as mp
from scipy import stats

from support import exact, likelihood, samples
from support.regions import Region, TableRegion, fields
from support.samples import WIDE_SPANS, log_uniform


def poisson_interval(events, exposure, confidence):
    tail = exact.tail_share(confidence)
    lower = exact.gamma_quantile(events, tail) if events else 0
    return lower / exposure, exact.gamma_quantile(mp.mpf(events) + 1, 1 - tail) / exposure


def gamma_posterior(events, exposure, prior_shape, prior_rate, confidence):
    shape, rate = mp.mpf(prior_shape) + events, mp.mpf(prior_rate) + exposure
    tail = exact.tail_share(confidence)
    return shape / rate, *(exact.gamma_quantile(shape, q) / rate for q in (tail, 1 - tail))


def gamma_prior(events, exposures):
    """The negative binomial's maximum likelihood."""
    rows = [(mp.mpf(k), mp.mpf(t)) for k, t in zip(events, exposures, strict=True)]

    def log_likelihood(log_mean, rate):
        shape = mp.exp(log_mean) * rate
        each_row = shape * mp.log(rate) - mp.loggamma(shape)
        return sum(
            each_row + mp.loggamma(shape + k) - (shape + k) * mp.log(rate + t) for k, t in rows
        )

    def rough_log_mean(rate):
        return mp.log(sum(k / (rate + t) for k, t in rows) / sum(t / (rate + t) for _, t in rows))

    log_mean, rate = likelihood.maximise(log_likelihood, rough_log_mean, mp.fsum(exposures))
    return mp.exp(log_mean) * rate, rate


def scipy_interval(events, exposure, confidence):
    tail = (1 - confidence) / 2
    lower = stats.gamma.ppf(tail, events) if events else 0
    return lower / exposure, stats.gamma.isf(tail, events + 1) / exposure


def counted(low, high):
    def sample(rng):
        events = samples.whole(rng, low, high) - 3  # down to 0 in the lower span
        confidence = rng.choice([samples.confidence(rng), 1 - log_uniform(rng, 1e-15, 1e-4)])
        return events, log_uniform(rng, 1e-30, 1e30), confidence

    return sample


def counted_with_prior(weakest, strongest):
    def sample(rng):
        events = rng.choice([0, rng.uniform(0, 10), samples.whole(rng, 1, 1e9)])
        prior = log_uniform(rng, weakest, strongest), log_uniform(rng, 1e-6, 1e6)
        return events, log_uniform(rng, 1e-3, 1e6), *prior, samples.confidence(rng)

    return sample


def incidents(longest):
    def sample(rng):
        shape, generator = log_uniform(rng, 0.5, 200), samples.numpy_generator(rng)
        exposures = [log_uniform(rng, 1, longest) for _ in range(10)]
        means = generator.gamma(shape, 1 / shape, 10) * exposures
        return generator.poisson(means).astype(float).tolist(), exposures

    return sample


FIT = "SELECT (gamma_prior((k, t))).* FROM unnest(%s::float8[], %s::float8[]) AS t (k, t)"
REGIONS = [
    *(
        Region(
            "poisson_interval",
            inputs,
            fields("lower, upper", "poisson_interval(a, b, c)"),
            counted(*span),
            poisson_interval,
            1e-11,
            scipy_interval,
            size=16,
        )
        for inputs, span in WIDE_SPANS.items()
    ),
    *(
        Region(
            "gamma_posterior",
            f"prior_shape {low:g} to {high:g}",
            fields("mean, lower, upper", "gamma_posterior(a, b, c, d, e)"),
            counted_with_prior(low, high),
            gamma_posterior,
            1e-11,
            size=10,
        )
        for low, high in ((1e-100, 1e-3), (1e-3, 1e4), (1e4, 1e30))
    ),
    *(
        TableRegion("gamma_prior", inputs, FIT, incidents(longest), gamma_prior, 1e-6, size=6)
        for inputs, longest in (("exposure ≤ 100", 100), ("exposure ≤ 1e12", 1e12))
    ),
]

VALUES = [
    ("* FROM poisson_interval(29, 17)", (1.14245618456, 2.44993161403), 1e-11),
    ("* FROM poisson_interval(0, 17)", (0, 0.216992909066), 1e-12),
    ("* FROM poisson_interval(0, 0)", (0, float("inf")), 0),
    ("(poisson_interval(0, 1, sides => 1)).upper", float(mp.log(20)), 1e-13),  # the rule of three
    ("* FROM gamma_posterior(0, 1, 0.54, 1)", (0.27, 0.000433576867090, 1.309761938352), 1e-12),
    # Gamma(1, 2) is an exponential.
    (
        "* FROM gamma_posterior(0, 0, 1, 2, 0.5)",
        (0.5, float(mp.log(4 / 3) / 2), float(mp.ln2)),
        1e-13,
    ),
]
