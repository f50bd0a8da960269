"""Input that PostgreSQL's own sums have rounded must be read as the data behind it."""

import pytest

from support.regions import flat

# Constants of many sizes and signs, each repeated n times.
CONSTANT_COLUMNS = """
    FROM (SELECT ((i * 7.23 + 0.1) * (-10.0) ^ (i % 25 - 12))::float8 AS x
          FROM generate_series(1, {constants}) AS i) AS constants,
         LATERAL (SELECT avg(x + zero) AS average, stddev_pop(x + zero) AS sd, count(*) AS n
                  FROM (SELECT 0 * generate_series(1, {n}) AS zero) AS t) AS summary
"""
OVER, EQUAL = "0.6000000000000001", "0.6"
REAL_SUM = "(SELECT sum(0.3::real) FROM generate_series(1, 101))"  # 30.299965
ON_COUNTS = [
    "wilson_lower({k}, {n})",
    "wilson_upper({k}, {n})",
    *(
        f"* FROM binom_interval({{k}}, {{n}}, method => '{method}')"
        for method in ("wilson", "agresti_coull", "clopper_pearson", "jeffreys")
    ),
    "* FROM beta_posterior({k}, {n}, 1, 1e-30)",
    "prob_better({k}, {n}, 3, 4, 1, 1e-30)",
    "prob_better(3, 4, {k}, {n}, 1, 1)",
    "probability FROM prob_best(ARRAY[1, 2], ARRAY[{k}, 3], ARRAY[{n}, 4], 1, 1e-30)",
    "(beta_prior((k, n))).* FROM (VALUES ({k}, {n}), (1, 9), (8, 9), (2, 30)) AS t (k, n)",
]


@pytest.mark.parametrize(
    ("constants", "n"),
    [(1000, 30), (30, 10_000), (1, 1_000_000), pytest.param(2, 10_000_000, marks=pytest.mark.slow)],
)
def test_a_constant_column_has_a_tscore_of_50(db, constants, n):
    source = CONSTANT_COLUMNS.format(constants=constants, n=n)
    scores, sds = zip(*db.rows(f"SELECT tscore(x, average, sd), sd {source}"), strict=True)
    assert set(scores) == {50}
    assert max(sds) > 0  # or there was no noise to stand


def test_a_constant_column_in_a_window(db):
    query = """SELECT tscore(x, avg(x) OVER (), stddev_pop(x) OVER ())
               FROM unnest(array_fill(72.3::float8, '{30}')) AS x"""
    assert db.column(query) == [50] * 30


@pytest.mark.parametrize("mean", [1e9, -1e9, 1e-100, 1e100])
def test_an_sd_of_1e_9_of_the_mean_is_real(db, mean):
    sd = abs(mean) * 1e-9
    assert db.value(f"tscore({mean + sd}, {mean}, {sd})") == pytest.approx(60, abs=1e-5)


def test_a_constant_column_of_reals(db):
    """Its aggregates are taken in doubles, so they have no more noise than those of doubles."""
    source = CONSTANT_COLUMNS.format(constants=50, n=3000).replace("::float8", "::real")
    query = f"""SELECT tscore(x, average, summary.sd), t.lower / x, t.upper / x
                {source}, true_score(x, 0.8, average, sd) AS t"""
    assert flat(db.rows(query)) == pytest.approx([50, 1, 1] * 50, rel=1e-12)


def test_reals_that_differ_in_their_last_bit_are_not_flattened(any_form):
    column = "FROM unnest('{16777214,16777215}'::real[]) AS x"
    query = f"""SELECT tscore(x, mean, sd), (true_score(x, 0.75, mean, sd, 'uniform')).sd,
                       (SELECT (normal_prior((x, 0, 5))).between_sd {column})
                {column}, (SELECT avg(x) AS mean, stddev_pop(x) AS sd {column}) AS s"""
    assert flat(any_form.rows(query)) == pytest.approx([40, 0.25, 0.5**0.5, 60, 0.25, 0.5**0.5])


def test_true_scores_of_a_constant_column_are_that_constant(db):
    source = CONSTANT_COLUMNS.format(constants=200, n=30)
    query = f"SELECT mean / x, lower / x, upper / x {source}, true_score(x, 0.8, average, sd) AS t"
    assert flat(db.rows(query)) == pytest.approx([1] * 600, rel=1e-13)


@pytest.mark.parametrize("sd", ["sd", "NULL"])
def test_votes_that_are_all_at_one_end_of_the_scale(db, sd):
    """Their average can round to just off the scale."""
    scale = "n, least(x, 0), greatest(x, 0)"
    source = CONSTANT_COLUMNS.format(constants=200, n=30)
    query = f"SELECT average_lower(average, {sd}, {scale}), average_lower(x, 0, {scale}) {source}"
    noisy, clean = zip(*db.rows(query), strict=True)
    assert noisy == pytest.approx(clean, rel=1e-12, abs=0)


@pytest.mark.parametrize(("votes", "ends"), [("real", "float8"), ("float8", "real")])
def test_votes_at_one_end_of_the_scale_when_either_is_real(db, votes, ends):
    query = f"""SELECT average_lower(avg(x::{votes}), stddev(x::{votes}), 30, low, high),
                       average_lower(x::{ends}, 0, 30, low, high)
                FROM generate_series(-9.9, 9.9, 0.2) AS x, generate_series(1, 30),
                     least(x::{ends}, 0) AS low, greatest(x::{ends}, 0) AS high
                GROUP BY x, low, high"""
    noisy, clean = zip(*db.rows(query), strict=True)
    assert noisy == pytest.approx(clean, rel=2e-7, abs=0)


@pytest.mark.parametrize("average", ["0.1001::real", "0.100000001"])
def test_an_average_further_off_the_scale_is_refused(db, average):
    assert "average is" in db.refusal(f"average_lower({average}, 0, 9, 0, 0.1)").message_primary


@pytest.mark.parametrize("kind", ["float8", "real"])
def test_groups_that_are_each_constant_are_not_shrunk(any_form, kind):
    query = f"""WITH groups AS (
                 SELECT x, avg(x) AS average, stddev(x) AS sd, count(*) AS n
                 FROM unnest('{{72.3,0.1,4.7,33.3}}'::{kind}[]) AS x, generate_series(1, 30)
                 GROUP BY x
               ), prior AS (SELECT (normal_prior((average, sd, n))).* FROM groups)
               SELECT p.lower / x, p.upper / x
               FROM groups, prior, normal_posterior(average, n, mean, between_sd, within_sd) AS p"""
    assert flat(any_form.rows(query)) == pytest.approx([1] * 8, rel=1e-12)


def test_totals_that_differ_by_rounding_have_no_alpha(any_form):
    query = """alpha FROM cronbach_alpha(
        '{1,1,1,2,2,2,3,3,3}'::int[], '{1,2,3,1,2,3,1,2,3}'::int[],
        '{0.1,0.2,0.3,0.3,0.2,0.1,0.4,0.1,0.1}')"""
    assert any_form.value(query) is None


@pytest.mark.parametrize("selected", ON_COUNTS)
@pytest.mark.parametrize(
    ("k", "n"),
    [(OVER, EQUAL), ("1000000000.0005", "1000000000"), ("30.3", REAL_SUM), ("0.6::real", EQUAL)],
)
def test_successes_over_trials_by_rounding_count_as_equal(any_form, selected, k, n):
    over, equal = (any_form.rows(f"SELECT {selected.format(k=each, n=n)}") for each in (k, n))
    assert over == equal
    assert None not in flat(equal)


@pytest.mark.parametrize("selected", ON_COUNTS)
@pytest.mark.parametrize(
    ("k", "n"),
    [("0.600000000001", EQUAL), ("0.6001::real", EQUAL), ("1e15 + 1", "1e15"), ("1e-300", "0")],
)
def test_successes_over_trials_by_more_are_refused(any_form, selected, k, n):
    assert "successes" in any_form.refusal(selected.format(k=k, n=n)).message_primary
