"""Published and 60-digit values, and one right answer for each kind of fault seen elsewhere."""

import math

import pytest

Z_OF_1 = "confidence => 0.8413447460685429, sides => 1"
POLL = [
    ("2881, 2996", 0.957948662869, 0.954123919199),
    ("92, 162", 0.528682212770, 0.490919276594),
    ("503, 1043", 0.466814812692, 0.452058295149),
    ("24, 48", 0.428571428571, 0.363893305027),
]
# The call, its value, and the absolute error that the digits given allow.
VALUES = [
    ("rank_to_score(2, 2)", 0.50605446898918076, 1e-14),
    ("rank_to_score(10, 10)", 1.4201868881004409, 1e-14),
    ("rank_to_score(50, 50)", 2.1167400185004078, 1e-14),
    ("rank_to_score(1e6, 1e6)", 4.7615137011977358, 1e-14),
    ("rank_to_score(1e15, 1e15)", 7.9432382353031527, 1e-14),
    ("rank_to_score(50500001, 50500001, mean => 167.7, sd => 6.9)", 205.63639314334249, 1e-13),
    ("rank_to_score(1, 9, method => 'naive')", -math.inf, 0),
    ("rank_to_score(9, 9, method => 'naive')", math.inf, 0),
    *((f"wilson_lower({votes}, {Z_OF_1})", value, 1e-12) for votes, value, _ in POLL),
    *((f"wilson_lower({votes})", value, 1e-12) for votes, _, value in POLL),
    *((f"wilson_lower(0, {n})", 0, 0) for n in (0, 77)),
    *((f"wilson_upper({n}, {n})", 1, 0) for n in (0, 38, 0.1)),
    ("wilson_lower(1::int, 2::int)", 0.09453120573, 1e-11),
    ("wilson_lower(25000::int, 50000::int)", 0.49561755564, 1e-11),
    ("wilson_lower(sum(k), count(*)) FROM unnest('{0,1}'::bigint[]) k", 0.09453120573, 1e-11),
    ("binom_logpmf(1, 1200, 0.5)", -824.6865398361583, 1e-12),
    ("binom_logpmf(1, 1541096362225563, 1.0477878413173978e-18)", -6.430194810447711, 1e-14),
    *((f"binom_logpmf({event})", 0, 0) for event in ("0, 0, 0", "0, 5, 0", "1, 1, 1", "0, 0, 1")),
    *((f"binom_logpmf({k}, 5, 0.5)", -math.inf, 0) for k in (-1, 2.5, 6, "'Infinity'")),
    (
        "sum(exp(binom_logpmf(k, 100, 0.5))) FROM generate_series(60, 100) k",
        0.028443966820490396,
        1e-16,
    ),
    ("binom_pmf(1, 1200, 0.5)", 0, 0),
    ("(tscore_posterior(90, 100, 0.8)).mean", 60.4463786539, 1e-10),
    ("(tscore_posterior(90, 100, 0.8)).sd", 4.08248290464, 1e-11),
    (
        "(tscore_posterior(90, 100, 0.8)).upper",
        60.4463786539 + 1.959963984540 * 4.08248290464,
        1e-9,
    ),
    ("(tscore_posterior(90, 100, 0.8, 'uniform')).mean", 62.5356543847, 1e-10),
    ("(tscore_posterior(90, 100, 0.8, 'uniform')).sd", 4.472135955, 1e-9),
    ("(tscore_posterior(90, 100, 0.8, 'kelley')).mean", 60.0285235078, 1e-10),
    ("(tscore_posterior(90, 100, 0.8, 'kelley')).sd", 4, 1e-14),
    ("(true_score(62.5356543847, 0.8, 'kelley')).lower", 60.0285235078 - 4 * 1.959963984540, 1e-9),
    ("norm_sf(80, 50, 10)", 0.00135, 5e-6),
    ("norm_cdf('Infinity')", 1, 0),
    ("norm_ppf(0)", -math.inf, 0),
    ("(binom_interval(10, 10, 0.8, method => 'wilson_cc')).lower", 0.78293054183, 1e-11),
    ("(binom_interval(10, 10, 0.8, method => 'wilson_cc')).upper", 1, 0),
    ("tscore(70, 60, 5)", 70, 0),
    ("tscore(70, 60, 0)", 50, 0),
    ("bayesian_average(5, 2, 3, 6)", 3.5, 0),
    ("bayesian_average(0, 2, 4, 6)", 3, 0),
    ("bayesian_average(5, 1e-200, 3, 3e-200)", 3.5, 1e-15),
    *(
        (f"bayesian_average({a}, 3.3, 0)", 3.3, 0)
        for a in ("NULL, NULL", "NULL, 0", "5, 0", "5, NULL")
    ),
    ("hot_score(101, 1, timestamptz '1970-01-02 01:00+00')", 4, 1e-15),
    ("hot_score(0, 10, timestamp '1970-01-04', '1 day')", 2, 1e-15),
    ("hot_score(5, 5, timestamptz '1970-01-01 09:00+09')", 0, 0),
]
SCIPY_VALUES = [
    ("(binom_interval(0, 10, method => 'clopper_pearson')).lower", 0, 0),
    ("(binom_interval(0, 10, method => 'clopper_pearson')).upper", 0.30849710781876, 1e-13),
    ("(binom_interval(0, 1000, 1 - 1e-7, 2, 'clopper_pearson')).upper", 0.0166707224, 1e-10),
    ("(binom_interval(999, 10095, method => 'clopper_pearson')).upper", 0.10495, 5e-6),
    ("binom_cdf(3e7, 1e8, 0.3)", 0.5000493319273523, 1e-11),
    ("binom_logsf(199, 205, 0.01)", -899.3056207745842, 1e-11),
    ("binom_logsf(39, 240, 0.5)", -8.808914565158e-28, 1e-39),
    ("binom_cdf(1.9, 2, 0.5)", 0.75, 1e-15),
    ("binom_test(60, 100, alternative => 'greater')", 0.028443966820490396, 1e-15),
    ("prob_better(1, 1, 0, 1, 1, 1)", 5 / 6, 1e-11),
    # Harter, Biometrika 48:151 (1961)
    ("rank_to_score(2, 2, method => 'mean')", 0.56419, 1e-5),
    ("rank_to_score(100, 100, method => 'mean')", 2.50759, 1e-5),
]
# Newcombe, Statistics in Medicine 17:857 (1998): 81 of 263
NEWCOMBE = {
    "wilson": (0.2553, 0.3662),
    "wilson_cc": (0.2535, 0.3682),
    "clopper_pearson": (0.2527, 0.3676),
}


@pytest.mark.parametrize(("call", "value", "error"), VALUES)
def test_value(db, call, value, error):
    assert db.value(call) == pytest.approx(value, abs=error, rel=0)


@pytest.mark.parametrize(("call", "value", "error"), SCIPY_VALUES)
def test_value_on_scipy(py, call, value, error):
    assert py.value(call) == pytest.approx(value, abs=error, rel=0)


@pytest.mark.parametrize("method", NEWCOMBE)
def test_newcombes_intervals(py, method):
    (interval,) = py.rows("SELECT * FROM binom_interval(81, 263, method => %s)", [method])
    assert interval == pytest.approx(NEWCOMBE[method], abs=5e-5)


def test_hot_score_ignores_the_time_zone(db):
    with db.connection.transaction(force_rollback=True):
        db.run("SET LOCAL TimeZone = 'Asia/Tokyo'")
        assert db.value("hot_score(1, 0, timestamp '1970-01-02', '1 day')") == 1
