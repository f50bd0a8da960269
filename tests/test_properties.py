import math
from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate

import pytest
from scipy import stats

from support import samples
from support.samples import MAX_COUNT, METHODS, draw

INTERVALS = ["wilson", "wilson_cc", "agresti_coull", "clopper_pearson", "jeffreys"]


def strictly_rising(values):
    return values == sorted(set(values))


def test_scores_rise_with_rank(db):
    for method in METHODS:
        for n in (2, 7, 100, 1e6, 1e12):
            ranks = {min(max(r + d / 2, 1), n) for r in (1, n // 2, n) for d in range(-60, 60)}
            is_blurred = n == 1e12 and method in ("mean", "median")  # steps under their 1e-11
            ranks = [1, 2, 1e6, n - 1, n] if is_blurred else sorted(ranks)
            scores = db.map(f"rank_to_score(a, b, 0, 1, '{method}')", [(r, n) for r in ranks])
            assert strictly_rising(scores), (method, n)


def test_scores_mirror_exactly(db):
    for method in METHODS:
        drawn = draw(samples.ranks(1, 1e15))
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
    for method in INTERVALS:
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
    assert all(db.map(ordered, draw(samples.votes(1, MAX_COUNT), 3000)))


def test_one_side_at_a_level_is_two_sides_at_twice_the_alpha(db):
    assert db.value("wilson_lower(7, 9, 0.875, 1) = wilson_lower(7, 9, 0.75, 2)")


@pytest.mark.parametrize(("n", "p"), [(1, 0.3), (25, 1e-9), (1000, 0.37), (20000, 0.999)])
def test_the_pmf_sums_to_1(db, n, p):
    terms = db.column(f"SELECT binom_pmf(k, {n}, {p}) FROM generate_series(-1, {n} + 1) k")
    assert math.fsum(terms) == pytest.approx(1, abs=1e-14)


def test_the_normal_quantile_inverts_the_cdf(db):
    points = [(x / 10,) for x in range(-370, 1)]
    assert max(db.map("abs(norm_ppf(norm_cdf(a)) - a)", points)) < 1e-13


def test_the_tails_add_up_to_1(db):
    totals = db.map("binom_cdf(a, b, c) + binom_sf(a, b, c)", draw(samples.outcomes(1, MAX_COUNT)))
    assert totals == pytest.approx([1] * len(totals), abs=2e-16)


def test_the_binomial_quantile_inverts_the_cdf(db):
    inputs = draw(samples.outcomes(1, MAX_COUNT), 1000)
    cdfs = db.map("binom_cdf(a, b, c)", inputs)
    inputs = [each for each, q in zip(inputs, cdfs, strict=True) if 1e-300 < q < 1 - 1e-9]
    assert db.map("binom_ppf(binom_cdf(a, b, c), b, c)", inputs) == [k for k, _, _ in inputs]


def test_the_binomial_quantile_at_exact_ties(db):
    inputs, expected = [], []
    for n in range(1, 25):
        for p in (Fraction(1, 2), Fraction(1, 4), Fraction(3, 4)):
            cdf = 0
            for k in range(n + 1):
                cdf += math.comb(n, k) * p**k * (1 - p) ** (n - k)
                inputs.append((cdf, n, p))
                expected.append(k)
    assert db.map("binom_ppf(a, b, c)", inputs) == expected


def test_the_binomial_quantile_within_rounding_of_1(db):
    inputs, expected = [], []
    for _, n, p in draw(samples.outcomes(10, 60), 100):
        n, p = int(n), Fraction(p)
        cdfs = list(accumulate(math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)))
        for q in (1 - units * 2.0**-53 for units in (1, 2, 3, 1000)):
            inputs.append((q, n, p))
            expected.append(bisect_left(cdfs, q))
    assert db.map("binom_ppf(a, b, c)", inputs) == expected


def test_the_tails_of_a_fair_coin_at_huge_odd_n(db):
    """The two shapes are then equal, which is where scipy's incomplete beta function fails."""
    for n in (1e11 + 1, 1e12 - 1, 1e14 + 1, MAX_COUNT - 1):
        inputs = [(n // 2, n, 0.5 + z / 2 / math.sqrt(n)) for z in (-1, -0.01, -1e-4, 0, 0.01, 1)]
        normal = [stats.norm.cdf((1 - 2 * p) * math.sqrt(n)) for _, _, p in inputs]  # to 1/n
        assert db.map("binom_cdf(a, b, c)", inputs) == pytest.approx(normal, rel=1e-9)


@pytest.mark.parametrize("alternative", ["two-sided", "greater", "less"])
def test_the_exact_test_agrees_with_scipy(db, alternative):
    inputs = draw(samples.outcomes(1, 1e5), 150)
    inputs += [(k, n, p) for n in (1, 4, 9) for k in range(n + 1) for p in (0, 0.2, 0.5, 1)]
    expected = [stats.binomtest(int(k), int(n), p, alternative).pvalue for k, n, p in inputs]
    values = db.map(f"binom_test(a, b, c, '{alternative}')", inputs)
    assert values == pytest.approx(expected, rel=1e-10, abs=1e-250)


def test_one_rate_or_the_other_is_better(db):
    both = "prob_better(a, b, c, d, e, f) + prob_better(c, d, a, b, e, f)"
    totals = db.map(both, draw(samples.rivals(1, MAX_COUNT), 100))
    assert totals == pytest.approx([1] * len(totals), abs=2e-9)


def test_a_few_more_successes_in_huge_equal_records(db):
    inputs = [(n / 2 + more, n) for n in (1e11, 1e12, 1e15) for more in (-10, 0, 1, 10, 1e5)]
    normal = [stats.norm.cdf((k - n / 2) / math.sqrt(n / 2)) for k, n in inputs]  # to 1/n
    assert db.map("prob_better(a, b, b / 2, b, 1, 1)", inputs) == pytest.approx(normal, abs=1e-9)


def test_average_lower_of_whole_stars_is_rating_lower(db):
    query = """SELECT average_lower(avg(stars), stddev(stars), count(*), 1, levels),
                      rating_lower(rating_counts(stars, levels))
               FROM unnest('{5,6,10,100}'::int[]) AS levels, generate_series(1, 40) AS n,
                    generate_series(1, n) AS i, LATERAL (SELECT 1 + (n + i * i) % levels AS stars) t
               GROUP BY levels, n"""
    from_averages, from_counts = zip(*db.rows(query), strict=True)
    assert from_averages == pytest.approx(from_counts, rel=1e-14)


def test_many_low_votes_on_a_fine_scale_are_bounded_from_below(db):
    """However fine the scale, the prior weighs five votes."""
    for levels in (10, 100, 1000):
        query = f"rating_lower(rating_counts({levels // 5}, {levels})) FROM generate_series(1, 30)"
        assert 1 < db.value(query) < levels // 5 * 1.02


def test_an_unknown_sd_is_the_most_cautious(db):
    inputs = [(1 + i / 10, n) for i in range(1, 40) for n in (2, 30, 1e6)]
    widest = "sqrt((a - 1) * (5 - a) * b / (b - 1))"
    unknown = db.map("average_lower(a, NULL, b)", inputs)
    assert unknown == pytest.approx(db.map(f"average_lower(a, {widest}, b)", inputs), rel=1e-14)
