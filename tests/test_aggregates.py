"""rating_counts and beta_prior, and the limits on work over many rows."""

import random

import mpmath as mp
import pytest

from support import exact, samples

PARALLEL = """
SET LOCAL parallel_setup_cost = 0; SET LOCAL parallel_tuple_cost = 0;
SET LOCAL min_parallel_table_scan_size = 0;
CREATE TABLE reviews AS SELECT id, nullif(id % 4, 0) AS stars FROM generate_series(1, 100000) id;
ANALYZE reviews
"""


def fit(py, rows):
    query = "SELECT (beta_prior((k, n))).* FROM unnest(%s::float8[], %s::float8[]) AS t (k, n)"
    columns = [[x if x is None else float(x) for x in c] for c in zip(*rows, strict=True)]
    return py.rows(query, columns)[0]


@pytest.mark.parametrize(
    ("ratings", "counts"),
    [("{5,NULL,1,5}", [1, 0, 0, 0, 2]), ("{NULL}", [0, 0, 0, 0, 0]), ("{}", None)],
)
def test_rating_counts(db, ratings, counts):
    assert db.value(f"rating_counts(r, 5) FROM unnest('{ratings}'::int[]) r") == counts


def test_rating_counts_refuses_levels_that_vary(db):
    error = db.refusal("rating_counts(1, n) FROM generate_series(4, 5) n")
    assert "the same in every row (4)" in error.message_primary


def test_a_parallel_plan(db):
    query = "SELECT rating_counts(stars, 4), min(rank_to_score(stars, 3)) FROM reviews"
    with db.connection.transaction(force_rollback=True):
        db.run(PARALLEL)
        assert "Partial Aggregate" in db.plan(query)
        lowest = pytest.approx(float(exact.mode_score(1, 3)))
        assert db.rows(query) == [([25000, 25000, 25000, 0], lowest)]


def test_a_large_fit_in_a_parallel_plan(py):
    query = "SELECT (beta_prior((id / 3 + stars * id / 9, id))).alpha FROM reviews"
    with py.connection.transaction(force_rollback=True):
        py.run(PARALLEL)
        assert "Gather" in py.plan(query)
        in_parallel = py.rows(query)
        py.run("SET LOCAL max_parallel_workers_per_gather = 0")
        assert in_parallel == py.rows(query) != [(None,)]


def test_rating_lower_counts_null_as_0_and_stays_above_1(db):
    expected = float(exact.rating_lower([0, 3, 0, 9]))
    assert db.value("rating_lower('{NULL,3,NULL,9}')") == pytest.approx(expected, rel=1e-15)
    assert db.value("rating_lower('{0,0}', 0.999)") == 1


@pytest.mark.parametrize(
    "rows",
    [
        [(1, 10), (8, 10), (3, 30), (20, 40), (0, 2), (0, 0), (1, 10)],
        [(0.5, 3.25), (7.5, 8), (2, 20.1)],
        [(3e11 + i * 1e7, 1e12) for i in range(9)],
        [(0, 50)] * 30 + [(50, 50)] * 10 + [(1, 2)],
    ],
)
def test_beta_prior_solves_the_score_equations(py, rows):
    def scores(a, b):
        shared = sum(mp.psi(0, a + b) - mp.psi(0, a + b + n) for _, n in rows)
        wins = sum(mp.psi(0, a + k) - mp.psi(0, a) for k, _ in rows)
        losses = sum(mp.psi(0, b + n - k) - mp.psi(0, b) for k, n in rows)
        return a * (wins + shared), b * (losses + shared)

    fitted = fit(py, rows)
    assert fitted == pytest.approx([float(x) for x in mp.findroot(scores, fitted)], rel=1e-8)


def test_beta_prior_finds_the_highest_peak(py):
    """Big rows that agree and small ones that do not give the likelihood two peaks."""
    rng = random.Random(5)
    for _ in range(25):
        rows = [(500 + rng.randint(-25, 25), 1000) for _ in range(rng.randint(2, 6))]
        rows += [(rng.choice([0, 1, 9, 10]), 10) for _ in range(rng.randint(1, 4))]
        best = exact.beta_binomial_log_likelihood(rows, *fit(py, rows))
        for strength in (1, 2, 4, 30, 300, 1000, 2000):
            assert best >= exact.beta_binomial_log_likelihood(rows, strength / 2, strength / 2)


def test_beta_prior_on_small_random_groups(py):
    rng = random.Random(6)
    for _ in range(60):
        rows = [samples.mixed_votes(2, rng.choice([9, 1e12]))(rng)[:2] for _ in range(4)]
        alpha, beta = fit(py, rows)
        best = exact.beta_binomial_log_likelihood(rows, alpha, beta)
        for a, b in ((0.99, 1), (1, 0.99), (0.99, 0.99)):
            assert best >= exact.beta_binomial_log_likelihood(rows, alpha * a, beta * b)


@pytest.mark.parametrize("n", [10, 1e12])
def test_beta_prior_is_capped_without_overdispersion(py, n):
    assert fit(py, [(n / 2, n)] * 6) == pytest.approx((3 * n, 3 * n), rel=1e-12)


def test_beta_prior_skips_nulls_and_ignores_order(py):
    rows = [(1, 10), (8, 10), (3, 30)]
    assert fit(py, [(None, 5), *reversed(rows), (4, None), (None, None)]) == fit(py, rows)


def test_beta_prior_is_null_without_a_mixed_row(py):
    assert fit(py, [(0, 5), (3, 3), (0, 0)]) == (None, None)
    assert py.value("beta_prior((1, 2)) WHERE false") is None


def test_beta_prior_over_partitions(py):
    groups = [[(1, 10), (8, 10), (3, 30)], [(2, 9), (0, 7), (6, 7)]]
    inputs = [(k, n, number) for number, rows in enumerate(groups) for k, n in rows]
    alphas = py.map("(beta_prior((a, b)) OVER (PARTITION BY c)).alpha", inputs)
    assert alphas == [fit(py, rows)[0] for rows in groups for _ in rows]


def test_too_many_rows_are_refused(py):
    too_many = "is 10000001, but must be between 0 and 10000000"
    scores = "normal_scores(array_fill(1::float8, '{10000001}'))"
    prior = "beta_prior((1, 2)) FROM (SELECT generate_series(0, 10000000)) AS t"
    assert too_many in py.refusal(scores).message_primary
    assert too_many in py.refusal(prior).message_primary


def test_a_timeout_reaches_the_fit_inside_python(py):
    py.value("beta_prior((1, 2))")  # so that the timeout does not fall in scipy's import
    py.run("""
        CREATE TEMP TABLE packed AS SELECT string_agg(
          float8send(i) || float8send(2 * i + i % 1000 * 50) || float8send(1), '') AS bytes
        FROM generate_series(1, 1000000) i""")
    with py.connection.transaction(force_rollback=True):
        py.run("SET LOCAL statement_timeout = '300ms'")
        error = py.error("SELECT _fit_beta_prior(bytes) FROM packed")
    assert error.sqlstate == "57014"
    assert "PL/Python" in error.context
