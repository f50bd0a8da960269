"""The formulas against the experiments they describe, to about four standard errors."""

import numpy as np
import pytest
from scipy import stats

from support.columns import fit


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
def test_clopper_pearson_covers_at_least_95_percent_at_every_rate(db, rng, rate):
    assert 0.95 < coverage(db, "clopper_pearson", rng, 40, np.full(200_000, rate)) < 0.995


@pytest.mark.parametrize("mean", [0.3, 4, 60])
def test_poisson_intervals_cover_at_least_95_percent(db, rng, mean):
    query = "SELECT lower, upper FROM generate_series(0, 150) k, poisson_interval(k, 2) ORDER BY k"
    lower, upper = np.array(db.rows(query))[rng.poisson(mean, 200_000)].T
    assert 0.95 < np.mean((lower <= mean / 2) & (mean / 2 <= upper)) < 0.998


def rank_interval_coverage(database, rng, gap, simultaneous, tables=1000, rows=10):
    """The share of rows covered, or of whole tables if simultaneous, and the mean width."""
    true, ses = -gap * np.arange(rows), np.linspace(0.7, 1.3, rows)
    estimates = rng.normal(true, ses, (tables, rows))
    query = """SELECT best, worst FROM (
                 SELECT (i - 1) / %s AS draw,
                        array_agg(i) AS ids, array_agg(x) AS x, array_agg(se) AS se
                 FROM unnest(%s::float8[], %s::float8[]) WITH ORDINALITY AS t (x, se, i) GROUP BY 1
               ) AS s, rank_intervals(ids, x, se, 0.95, %s) ORDER BY id"""
    parameters = [rows, estimates.ravel().tolist(), ses.tolist() * tables, simultaneous]
    best, worst = np.array(database.rows(query, parameters)).T.reshape(2, tables, rows)
    # Rows that are truly tied hold all of their places.
    covered = (best <= stats.rankdata(-true, "min")) & (stats.rankdata(-true, "max") <= worst)
    return np.mean(covered.all(1) if simultaneous else covered), np.mean(worst - best)


@pytest.mark.parametrize("simultaneous", [False, True])
@pytest.mark.parametrize(("gap", "widest"), [(0, 9), (0.3, 9), (3, 3)])
def test_rank_intervals_cover_at_least_their_level(db, rng, gap, widest, simultaneous):
    covered, width = rank_interval_coverage(db, rng, gap, simultaneous)
    assert covered >= 0.95
    assert width < widest  # 1 to 10 would cover too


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
