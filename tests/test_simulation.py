"""The formulas against the experiments they describe, to about four standard errors."""

import numpy as np
import pytest
from scipy import stats


@pytest.fixture
def rng():
    return np.random.default_rng(7)


@pytest.mark.parametrize("rank", [1, 7, 10])
def test_mode_and_mean_against_sampled_order_statistics(py, rng, rank):
    sample = np.sort(rng.standard_normal((1_000_000, 10)))[:, rank - 1]
    mean = py.value(f"rank_to_score({rank}, 10, method => 'mean')")
    assert mean == pytest.approx(sample.mean(), abs=0.0025)

    counts, edges = np.histogram(sample, 60, (sample.mean() - 0.7, sample.mean() + 0.7))
    centres = (edges[1:] + edges[:-1]) / 2
    fitted = np.polynomial.Polynomial.fit(centres, np.log(counts), 3, w=np.sqrt(counts))
    peak = min(fitted.deriv().roots(), key=lambda root: abs(root - mean))
    assert py.value(f"rank_to_score({rank}, 10)") == pytest.approx(peak, abs=0.01)


def coverage(database, method, rng, n, rates):
    inputs = [(k, n) for k in range(n + 1)]
    lower, upper = (
        np.array(database.map(f"(binom_interval(a, b, method => '{method}')).{end}", inputs))
        for end in ("lower", "upper")
    )
    successes = rng.binomial(n, rates)
    return np.mean((lower[successes] <= rates) & (rates <= upper[successes]))


def test_wilson_covers_95_percent_on_average(db, rng):
    assert coverage(db, "wilson", rng, 100, rng.random(200_000)) == pytest.approx(0.95, abs=0.003)


@pytest.mark.parametrize("rate", [0.01, 0.13, 0.5, 0.9])
def test_clopper_pearson_covers_at_least_95_percent_at_every_rate(py, rng, rate):
    assert 0.95 < coverage(py, "clopper_pearson", rng, 40, np.full(200_000, rate)) < 0.995


@pytest.mark.parametrize("reliability", [0.5, 0.9])
def test_kelley_intervals_cover_the_true_score(db, rng, reliability):
    n = 40_000
    true = rng.normal(50, 10 * np.sqrt(reliability), n)
    ranks = stats.rankdata(true + rng.normal(0, 10 * np.sqrt(1 - reliability), n))
    interval = f"tscore_posterior(a, {n}, {reliability}, 'kelley')"
    inside = f"(SELECT b BETWEEN lower AND upper FROM {interval})"
    assert np.mean(db.map(inside, zip(ranks, true, strict=True))) == pytest.approx(0.95, abs=0.005)


@pytest.mark.parametrize(("alpha", "beta"), [(16, 57), (0.3, 0.5), (400, 3)])
def test_beta_prior_recovers_a_known_prior(py, rng, alpha, beta):
    trials = rng.integers(1, 2000, 30_000)
    successes = rng.binomial(trials, rng.beta(alpha, beta, len(trials)))
    query = "SELECT (beta_prior((k, n))).* FROM unnest(%s::int[], %s::int[]) AS t (k, n)"
    (fitted,) = py.rows(query, [successes.tolist(), trials.tolist()])
    assert fitted == pytest.approx((alpha, beta), rel=0.06)
