"""The formulas against the experiments they describe, to about four standard errors."""

import numpy as np
import pytest

from support.columns import fit

pytestmark = pytest.mark.once


@pytest.fixture
def rng():
    return np.random.default_rng(7)


@pytest.mark.parametrize("rank", [1, 7, 10])
def test_mode_and_mean_against_sampled_order_statistics(db, rng, rank):
    sample = np.sort(rng.standard_normal((1_000_000, 10)))[:, rank - 1]
    mean = db.value(f"rank_to_score({rank}, 10, method => 'mean')")
    assert mean == pytest.approx(sample.mean(), abs=0.0025)

    counts, edges = np.histogram(sample, 60, (sample.mean() - 0.7, sample.mean() + 0.7))
    centres = (edges[1:] + edges[:-1]) / 2
    fitted = np.polynomial.Polynomial.fit(centres, np.log(counts), 3, w=np.sqrt(counts))
    peak = min(fitted.deriv().roots(), key=lambda root: abs(root - mean))
    assert db.value(f"rank_to_score({rank}, 10)") == pytest.approx(peak, abs=0.01)


@pytest.mark.parametrize(("alpha", "beta"), [(16, 57), (0.3, 0.5), (400, 3)])
def test_beta_prior_recovers_a_known_prior(db, rng, alpha, beta):
    trials = rng.integers(1, 2000, 30_000)
    successes = rng.binomial(trials, rng.beta(alpha, beta, len(trials)))
    fitted = fit(db, "beta_prior", zip(successes, trials, strict=True))
    assert fitted == pytest.approx((alpha, beta), rel=0.06)


@pytest.mark.parametrize(("shape", "rate"), [(3, 900), (0.2, 5), (50, 10)])
def test_gamma_prior_recovers_a_known_prior(db, rng, shape, rate):
    exposures = rng.integers(1, 40, 30_000) * rate / 10
    events = rng.poisson(rng.gamma(shape, 1 / rate, len(exposures)) * exposures)
    fitted = fit(db, "gamma_prior", zip(events, exposures, strict=True))
    assert fitted == pytest.approx((shape, rate), rel=0.06)


@pytest.mark.parametrize("has_sds", [True, False])
@pytest.mark.parametrize(("between", "within"), [(1.7, 2.9), (0.3, 1)])
def test_normal_prior_recovers_a_known_prior(db, rng, between, within, has_sds):
    sizes = rng.choice([2, 3, 10, 200], 20_000)
    averages = rng.normal(rng.normal(5, between, len(sizes)), within / np.sqrt(sizes))
    sds = within * np.sqrt(rng.chisquare(sizes - 1) / (sizes - 1))
    rows = zip(averages, sds if has_sds else [None] * len(sizes), sizes, strict=True)
    mean, *spreads, votes = fit(db, "normal_prior", rows)
    assert mean == pytest.approx(5, abs=0.06)
    assert spreads == pytest.approx([between, within], rel=0.06)
    assert votes == pytest.approx((spreads[1] / spreads[0]) ** 2, rel=1e-12)


def test_cronbach_alpha_recovers_the_reliability_of_parallel_items(db, rng):
    scores = rng.normal(rng.normal(0, 1, (4000, 1)), 1.5, (4000, 9))
    people, items = np.indices(scores.shape)
    query = "SELECT alpha, sem FROM cronbach_alpha(%s::int[], %s::int[], %s::float8[])"
    ((alpha, sem),) = db.rows(query, [each.ravel().tolist() for each in (people, items, scores)])
    assert alpha == pytest.approx(81 / (81 + 9 * 1.5**2), abs=0.02)
    assert sem == pytest.approx(3 * 1.5, rel=0.02)
