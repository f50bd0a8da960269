import math
import random
from fractions import Fraction

import pytest
from scipy import stats

from support import exact, samples
from support.regions import REGIONS

METHODS = ["mode", "approx", "naive", "blom", "tukey", "rankit", "van_der_waerden"]
INTERVALS = ["wilson", "wilson_cc", "agresti_coull"]


def draw(sampler, count=300):
    rng = random.Random(1)
    return [sampler(rng) for _ in range(count)]


def strictly_rising(values):
    return values == sorted(set(values))


def test_scores_rise_with_rank(db):
    for method in METHODS + ["mean", "median"] * db.has_scipy:
        for n in (2, 7, 100, 1e6, 1e12):
            ranks = {min(max(r + d / 2, 1), n) for r in (1, n // 2, n) for d in range(-60, 60)}
            ranks = sorted(ranks) if n < 1e12 or method in METHODS else [1, 2, 1e6, n - 1, n]
            scores = db.map(f"rank_to_score(a, b, 0, 1, '{method}')", [(r, n) for r in ranks])
            assert strictly_rising(scores), (method, n)


def test_scores_mirror_exactly(db):
    for method in METHODS + ["mean", "median"] * db.has_scipy:
        drawn = draw(samples.ranks(1, 1e15 if method in METHODS else 1e12))
        inputs = [(math.floor(2 * rank) / 2, n) for rank, n in drawn]
        call = f"rank_to_score({{}}, b, method => '{method}')"
        assert all(db.map(f"{call.format('a')} = -{call.format('b + 1 - a')}", inputs))
        assert set(db.map(call.format("(b + 1) / 2"), [*inputs, (1, 1)])) == {0}


def test_approx_is_close_to_the_mode_from_100_on(db):
    gap = "abs(rank_to_score(a, b) - rank_to_score(a, b, method => 'approx'))"
    assert max(db.map(gap, draw(samples.ranks(100, 1e15), 1000))) < 0.006


def test_the_mode_is_the_peak_of_a_density_that_integrates_to_1(db):
    for rank, n in ((1, 1), (2.5, 7), (50, 50), (30, 1000)):
        grid = [(x / 20, rank, n) for x in range(-1000, 3000)]
        heights = db.map("rank_score_pdf(a, b, c, 50, 10)", grid)
        assert math.fsum(heights) / 20 == pytest.approx(1, rel=1e-12)
        peak = grid[heights.index(max(heights))][0]
        assert db.value(f"rank_to_score({rank}, {n}, 50, 10)") == pytest.approx(peak, abs=0.05)


def test_bounds_rise_with_successes_and_enclose_the_rate(db):
    for method in INTERVALS + ["clopper_pearson", "jeffreys"] * db.has_scipy:
        for n in (1, 10, 200, 1e9):
            counts = sorted({min(max(k + d, 0), n) for k in (0, n // 2, n) for d in range(-40, 41)})
            inputs = [(k, n) for k in counts]
            lower = db.map(f"(binom_interval(a, b, method => '{method}')).lower", inputs)
            upper = db.map(f"(binom_interval(a, b, method => '{method}')).upper", inputs)
            assert (lower[0], upper[-1]) == (0, 1)
            assert (lower, upper) == (sorted(lower), sorted(upper))
            assert all(a <= k / n <= b for a, k, b in zip(lower, counts, upper, strict=True))
            if n < 1e9:
                assert lower == pytest.approx([1 - x for x in reversed(upper)], abs=1e-12)


def test_wilson_bounds_stay_ordered_at_any_size(db):
    ordered = """0 <= wilson_lower(a, b, c) AND wilson_lower(a, b, c) <= a / b
        AND a / b <= wilson_upper(a, b, c) AND wilson_upper(a, b, c) <= 1"""
    assert all(db.map(ordered, draw(samples.votes(1, samples.MAX_COUNT), 3000)))


def test_one_side_at_a_level_is_two_sides_at_twice_the_alpha(db):
    assert db.value("wilson_lower(7, 9, 0.875, 1) = wilson_lower(7, 9, 0.75, 2)")


@pytest.mark.parametrize(("n", "p"), [(1, 0.3), (25, 1e-9), (1000, 0.37), (20000, 0.999)])
def test_the_pmf_sums_to_1(db, n, p):
    terms = db.column(f"SELECT binom_pmf(k, {n}, {p}) FROM generate_series(-1, {n} + 1) k")
    assert math.fsum(terms) == pytest.approx(1, abs=1e-14)


def test_the_normal_quantile_inverts_the_cdf(db):
    points = [(x / 10,) for x in range(-370, 1)]
    assert max(db.map("abs(norm_ppf(norm_cdf(a)) - a)", points)) < 1e-13


def test_the_tails_add_up_to_1(py):
    totals = py.map("binom_cdf(a, b, c) + binom_sf(a, b, c)", draw(samples.outcomes(1, 1e12)))
    assert totals == pytest.approx([1] * len(totals), abs=2e-16)


def test_the_binomial_quantile_inverts_the_cdf(py):
    inputs = draw(samples.outcomes(1, 1e12), 1000)
    cdfs = py.map("binom_cdf(a, b, c)", inputs)
    inputs = [each for each, q in zip(inputs, cdfs, strict=True) if 1e-300 < q < 1 - 1e-9]
    assert py.map("binom_ppf(binom_cdf(a, b, c), b, c)", inputs) == [k for k, _, _ in inputs]


def test_the_binomial_quantile_at_exact_ties(py):
    inputs, expected = [], []
    for n in range(1, 25):
        for p in (Fraction(1, 2), Fraction(1, 4), Fraction(3, 4)):
            cdf = 0
            for k in range(n + 1):
                cdf += math.comb(n, k) * p**k * (1 - p) ** (n - k)
                inputs.append((cdf, n, p))
                expected.append(k)
    assert py.map("binom_ppf(a, b, c)", inputs) == expected


@pytest.mark.parametrize("alternative", ["two-sided", "greater", "less"])
def test_the_exact_test_agrees_with_scipy(py, alternative):
    inputs = draw(samples.outcomes(1, 1e5), 150)
    inputs += [(k, n, p) for n in (1, 4, 9) for k in range(n + 1) for p in (0, 0.2, 0.5, 1)]
    expected = [stats.binomtest(int(k), int(n), p, alternative).pvalue for k, n, p in inputs]
    values = py.map(f"binom_test(a, b, c, '{alternative}')", inputs)
    assert values == pytest.approx(expected, rel=1e-10, abs=1e-250)


def test_the_beta_posterior_agrees_with_mpmath(py):
    for k, n, alpha, beta in ((3, 3, 16.2, 56.9), (0, 0, 0.1, 0.2), (2.5, 1e9, 1, 1)):
        a, b = alpha + k, beta + n - k
        expected = [a / (a + b), *(float(exact.beta_quantile(a, b, q)) for q in (0.1, 0.9))]
        (row,) = py.rows(f"SELECT * FROM beta_posterior({k}, {n}, {alpha}, {beta}, 0.9, 1)")
        assert list(row) == pytest.approx(expected, rel=1e-9, abs=0)


def test_one_rate_or_the_other_is_better(py):
    both = "prob_better(a, b, c, d, e, f) + prob_better(c, d, a, b, e, f)"
    totals = py.map(both, draw(samples.rivals(1, 1e12), 100))
    assert totals == pytest.approx([1] * len(totals), abs=1e-8)


def test_a_vanishing_prior_is_two_point_masses(py):
    """With no data the rate is 0 or 1 at odds beta to alpha, and any other rate lies between."""
    assert py.value("prob_better(0, 0, 4, 9, 1e-90, 3e-90)") == pytest.approx(0.25, abs=1e-10)


def test_the_editions_agree_on_random_input(py, sql):
    for region in (each for each in REGIONS if not each.needs_scipy):
        inputs = region.draw(3)
        assert region.peak(sql.map(region.call, inputs), py.map(region.call, inputs)) < region.limit
