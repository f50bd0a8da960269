"""Rates under a beta prior: the fit, the posterior, and which is the best."""

import math
from itertools import pairwise

import mpmath as mp
import numpy as np
from numpy.polynomial import legendre
from scipy import integrate, special, stats

from support import exact, likelihood, samples
from support.regions import Region, TableRegion, fields
from support.samples import MAX_COUNT, WIDE_SPANS, log_uniform

NODES, WEIGHTS = legendre.leggauss(16)
# Takes a function's values at the nodes to its integral from −1 up to each of them.
RUNNING_INTEGRAL = legendre.legval(
    NODES, legendre.legint(np.linalg.inv(legendre.legvander(NODES, 15)), lbnd=-1)
).T


def posterior_shapes(k, n, alpha, beta):
    return mp.mpf(k) + alpha, mp.mpf(n) - k + beta


def beta_posterior(k, n, alpha, beta, confidence, sides=2):
    a, b = posterior_shapes(k, n, alpha, beta)
    tail = exact.tail_share(confidence, sides)
    return a / (a + b), exact.beta_quantile(a, b, tail), exact.beta_quantile(a, b, 1 - tail)


def beta_binomial_log_likelihood(rows, alpha, beta):
    alpha, beta = mp.mpf(alpha), mp.mpf(beta)
    posteriors = sum(exact.log_beta(*posterior_shapes(k, n, alpha, beta)) for k, n in rows)
    return posteriors - len(rows) * exact.log_beta(alpha, beta)


def beta_prior(successes, trials):
    rows = list(zip(successes, trials, strict=True))

    def shapes(log_odds, strength):
        return strength * exact.expit(log_odds), strength * exact.expit(-log_odds)

    def rough_log_odds(strength):
        wins = sum(k / (strength + n) for k, n in rows)
        return mp.log(wins / sum((n - k) / (strength + n) for k, n in rows))

    def log_likelihood(*point):
        return beta_binomial_log_likelihood(rows, *shapes(*point))

    return shapes(*likelihood.maximise(log_likelihood, rough_log_odds, mp.fsum(trials)))


def prob_better(k_a, n_a, k_b, n_b, alpha, beta):
    """By inverting the characteristic function of the gap between the two log-odds."""
    a, b = posterior_shapes(k_a, n_a, alpha, beta)
    c, d = posterior_shapes(k_b, n_b, alpha, beta)
    scale = sum(map(mp.loggamma, (a, b, c, d)))
    shift = mp.psi(0, a) - mp.psi(0, b) - mp.psi(0, c) + mp.psi(0, d)
    spread = mp.sqrt(sum(mp.psi(1, shape) for shape in (a, b, c, d)))
    step = 2 * mp.pi / (abs(shift) + 40 * spread)
    total, j = 0, exact.HALF
    while True:
        t = mp.mpc(0, j * step)
        term = mp.exp(sum(map(mp.loggamma, (a + t, b - t, c - t, d + t))) - scale) / j
        total += term.imag
        if abs(term) < 1e-16:
            return exact.HALF + total / mp.pi
        j += 1


def panel_edges(a, b):
    """On the log-odds, doubling in width from the bend in the density until it has died away."""
    log_density, centre = exact.log_odds_log_density(a, b), mp.log((a + 1) / (b + 1))
    negligible, edges = log_density(mp.log(a / b)) - 36, [centre]
    for sign in (-1, 1):
        reach = mp.sqrt(1 / (a + 1) + 1 / (b + 1)) / 2
        while log_density(centre + sign * reach) > negligible:
            reach *= 2
            edges.append(centre + sign * reach)
    return edges


def prob_best(successes, trials, alpha, beta):
    """∫ fᵢ ∏ Fⱼ. The densities have 60 digits, and their sums are good to 1e-12."""
    shapes = [posterior_shapes(*row, alpha, beta) for row in zip(successes, trials, strict=True)]
    log_densities = [exact.log_odds_log_density(*each) for each in shapes]
    below, chances = np.zeros((len(shapes), 1)), np.zeros(len(shapes))
    for left, right in pairwise(sorted({edge for each in shapes for edge in panel_edges(*each)})):
        half = (right - left) / 2
        points = [left + half + half * node for node in NODES]
        masses = np.array([[float(half * mp.exp(f(t))) for t in points] for f in log_densities])
        cdfs = below + masses @ RUNNING_INTEGRAL.T
        for row, mass in enumerate(masses):
            chances[row] += mass * np.delete(cdfs, row, 0).prod(0) @ WEIGHTS
        below += masses @ WEIGHTS[:, None]
    assert abs(chances.sum() - 1) < 1e-12
    return chances.tolist()


def better_by_quadrature(k_a, n_a, k_b, n_b, alpha, beta):
    """For priors so weak or strong that the characteristic function would take too many terms."""
    return prob_best([k_a, k_b], [n_a, n_b], alpha, beta)[0]


def float_shapes(k_a, n_a, k_b, n_b, alpha, beta):
    return alpha + k_a, beta + (n_a - k_a), alpha + k_b, beta + (n_b - k_b)


def better_by_scipy(*records):
    a, b, c, d = float_shapes(*records)
    return integrate.quad(lambda x: stats.beta.pdf(x, a, b) * special.betainc(c, d, x), 0, 1)[0]


def better_by_normal_approximation(*records):
    a, b, c, d = float_shapes(*records)
    spread = math.sqrt(stats.beta.var(a, b) + stats.beta.var(c, d))
    return special.ndtr((a / (a + b) - c / (c + d)) / spread)


def best_by_scipy(successes, trials):
    """Under a flat prior, for more rows than mpmath has time for and at most 1,000 trials each."""
    wins, losses = np.array(successes)[:, None], np.subtract(trials, successes)[:, None]
    rates, step = np.linspace(0, 1, 2001, retstep=True)
    cdfs = stats.beta.cdf(rates, wins + 1, losses + 1)
    others = [np.delete(cdfs, row, 0).prod(0) for row in range(len(cdfs))]
    return integrate.trapezoid(stats.beta.pdf(rates, wins + 1, losses + 1) * others, dx=step)


def shape_between(low, high):
    return lambda rng: log_uniform(rng, low, high)


def records_with_prior(most, shape):
    def sample(rng):
        k, n, confidence = samples.votes(1, most)(rng)
        return k, n, shape(rng), shape(rng), confidence

    return sample


def contenders(low, high, shape=samples.prior_shape):
    def sample(rng):
        p = samples.probability(rng, 1 / high)
        rows = [samples.record_near(rng, p, low, high) for _ in range(rng.randint(3, 5))]
        return *samples.columns_of(rows), shape(rng), shape(rng)

    return sample


def league(most, rates):
    def sample(rng):
        rate, generator = log_uniform(rng, *rates), samples.numpy_generator(rng)
        strength = log_uniform(rng, 1, 300) / rate
        trials = [int(samples.whole(rng, 2 / rate, most)) for _ in range(8)]
        successes = generator.binomial(
            trials, generator.beta(strength * rate, strength * (1 - rate), 8)
        )
        return samples.columns_of(zip(successes, trials, strict=True))

    return sample


def posterior_regions():
    call = fields("mean, lower, upper", "beta_posterior(a, b, c, d, e)")
    for inputs, most, shape in (
        ("n ≤ 1e6", 1e6, samples.prior_shape),
        ("n ≤ 2^53", MAX_COUNT, samples.prior_shape),
        ("priors 1e-100 to 1e30", 1e6, shape_between(1e-100, 1e30)),
        ("priors 1e6 to 1e30", MAX_COUNT, shape_between(1e6, 1e30)),
    ):
        sample = records_with_prior(most, shape)
        yield Region("beta_posterior", inputs, call, sample, beta_posterior, 1e-11, size=12)


def comparison_regions():
    def better(inputs, sample, truth, size):
        peers = better_by_scipy, better_by_normal_approximation
        call = "prob_better(a, b, c, d, e, f)"
        return Region("prob_better", inputs, call, sample, truth, 1e-9, *peers, floor=1, size=size)

    def best(inputs, sample):
        call = """SELECT probability FROM (SELECT %s::float8[] AS k, %s::float8[] AS n) AS t,
                  prob_best(ARRAY(SELECT generate_subscripts(k, 1)), k, n, %s, %s) ORDER BY id"""
        return TableRegion("prob_best", inputs, call, sample, prob_best, 1e-8, floor=1, size=5)

    weak, strong = shape_between(1e-6, 0.3), shape_between(1e6, 1e30)
    for inputs, span in WIDE_SPANS.items():
        yield better(inputs, samples.rivals(*span), prob_better, 30)
        yield best(inputs, contenders(*span))
    yield better("priors down to 1e-6", samples.rivals(1, 30, weak), better_by_quadrature, 8)
    yield better("priors to 1e30", samples.rivals(1e6, MAX_COUNT, strong), better_by_quadrature, 8)
    yield best("priors down to 1e-6", contenders(1, 30, weak))
    yield best("n from 1 to 1e12 in one table", contenders(1, 1e12))


FIT = "SELECT (beta_prior((k, n))).* FROM unnest(%s::float8[], %s::float8[]) AS t (k, n)"
LEAGUES = {
    "n ≤ 1,000": league(1000, (0.1, 0.9)),
    "n ≤ 1e15": league(1e15, (0.01, 0.9)),
    "rates down to 1e-10": league(1e12, (1e-10, 1e-6)),
}
REGIONS = [
    *posterior_regions(),
    *comparison_regions(),
    *(
        TableRegion("beta_prior", inputs, FIT, sample, beta_prior, 1e-6, size=4)
        for inputs, sample in LEAGUES.items()
    ),
]

VALUES = [
    *(
        (f"* FROM beta_posterior({k}, {n}, {alpha}, {beta}, 0.9, 1)", truth, 1e-11 * truth[-1])
        for k, n, alpha, beta in ((3, 3, 16.2, 56.9), (0, 0, 0.1, 0.2), (2.5, 1e9, 1, 1))
        for truth in [list(map(float, beta_posterior(k, n, alpha, beta, 0.9, 1)))]
    ),
    ("prob_better(1, 1, 0, 1, 1, 1)", 5 / 6, 1e-11),
    # scipy's incomplete beta function puts this on the wrong side of a half.
    ("prob_better(500000000010, 1e12, 5e11, 1e12, 1, 1)", 0.5000056419, 1e-9),
    # With no data and a vanishing prior, the rate is 0 or 1 at odds beta to alpha.
    ("prob_better(0, 0, 4, 9, 1e-90, 3e-90)", 0.25, 1e-10),
    (
        "probability FROM prob_best(ARRAY[1, 2, 3], '{40,35,38}', '{100,100,100}', 1, 1) LIMIT 1",
        0.5328422611668939,
        1e-8,
    ),
]
