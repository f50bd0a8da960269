"""`rankstats plot funnel`. Its levels are simulated in calibration/funnels.py."""

import re

import numpy as np
import pytest
from scipy import stats

from rankstats.cli.pictures.counts import Events, Rates
from rankstats.cli.pictures.limits import fit_spread, spread_limits
from support.pictures import check_legible

pytestmark = [
    pytest.mark.once,
    pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning"),
]


def query_of(counts, sizes):
    rows = (f"('row {i}', {k}, {n})" for i, (k, n) in enumerate(zip(counts, sizes, strict=True)))
    return f"VALUES {', '.join(rows)}"


def printed(result):
    return {int(row) for row in re.findall(r"^row (\d+):", result.output, re.M)}


def names_in(figure):
    """By row. Each is legible, and clear of every point."""
    (axes,) = figure.axes
    names = [text for text in axes.texts if text.get_text()]
    check_legible(figure, names)
    dots = axes.transData.transform(np.vstack([line.get_xydata() for line in axes.lines[:2]]))
    assert not any(name.get_window_extent().padded(3).count_contains(dots) for name in names)
    return {int(name.get_text().split()[1]) for name in names}


@pytest.mark.parametrize(("option", "count"), [("", 3), ("", 3000), ("--events", 38)])
def test_chance_alone_gives_the_exact_limits(plot, drawn, option, count):
    rows = np.arange(1, count + 1)
    sizes = 170 + rows * 97 % 999
    counts = np.round(sizes * 0.2 + np.sin(2 * rows) * np.sqrt(sizes) * 2)
    pooled = counts.sum() / sizes.sum()
    chance = stats.poisson(sizes * pooled) if option else stats.binom(sizes, pooled)
    outliers = set(np.flatnonzero(np.minimum(chance.cdf(counts), chance.sf(counts - 1)) < 0.001))
    result = plot(f"funnel --chance-only {option}", query_of(counts, sizes))
    assert printed(result) == outliers != set()
    named = names_in(drawn[0])
    assert named <= outliers
    assert len(named) >= min(len(outliers), 10)


@pytest.mark.parametrize("option", ["", "--events"])
def test_the_limits_allow_for_a_spread_that_is_printed_and_drawn(plot, drawn, option):
    """True rates of 20% with an sd of 2 points, as evenly as quantiles, and two far from them."""
    rates = [0.05, 0.35, *stats.norm.ppf(np.arange(0.5, 60) / 60, 0.2, 0.02)]
    sizes = 10**6 * (1 + np.arange(62) % 5)
    result = plot(f"funnel {option}", query_of(np.round(rates * sizes), sizes))
    assert f"a true sd of {'0.02' if option else '2 points'}." in result.output
    assert printed(result) == names_in(drawn[0]) == {0, 1}
    lower, upper = (line.get_ydata() for line in drawn[0].axes[0].lines[-2:])
    student = stats.t.ppf([0.001, 0.999], 59, 0.2, 0.02)
    assert [lower[-1], upper[-1]] == pytest.approx(student, abs=0.012)  # which has no skew


def test_outliers_are_named_on_both_sides(plot, drawn):
    counts = [440, *range(800, 900, 5), *[500] * 200]
    assert printed(plot("funnel", query_of(counts, 990 + np.arange(221) % 21))) == set(range(21))
    assert {0, 20} <= names_in(drawn[0])


@pytest.mark.parametrize("family", [Rates(), Events()], ids=["rates", "events"])
def test_outliers_hide_neither_themselves_nor_each_other(family):
    counts, sizes = np.array([9000.0, 2200, 2200, *range(950, 1070, 10)]), np.full(15, 1e4)
    assert not fit_spread(family, counts, sizes).outside(counts, sizes)[1:].any()
    outside = spread_limits(family, counts, sizes).outside(counts, sizes)
    assert np.flatnonzero(outside).tolist() == [0, 1, 2]


def test_one_event_among_zeros_is_no_outlier():
    counts, sizes = np.array([1.0] + [0.0] * 59), np.full(60, 100.0)
    for family in (Rates(), Events()):
        assert not spread_limits(family, counts, sizes).outside(counts, sizes).any()


def test_a_giant_with_no_events_does_not_narrow_the_limits():
    rates = stats.gamma.ppf(np.arange(0.5, 40) / 40, 1, scale=0.1)
    counts, sizes = np.round([0, *1000 * rates]), np.array([1e9] + [1e3] * 40)
    for family in (Rates(), Events()):
        assert not spread_limits(family, counts, sizes).outside(counts, sizes)[1:].any()


@pytest.mark.parametrize(("a", "b"), [(0.5, 40), (2, 3), (30, 120), (4e4, 6e4)])
@pytest.mark.parametrize("n", [5, 60, 2000])
def test_the_tails_are_the_beta_binomial_s_and_the_negative_binomial_s(a, b, n):
    k, given = np.arange(n + 1.0), (np.array(float(n)), np.array(a / (a + b)), np.array(a + b))
    peers = {Rates(): stats.betabinom(n, a, b), Events(): stats.nbinom(a, (a + b) / (a + b + n))}
    for family, peer in peers.items():
        below = peer.pmf(k).cumsum()
        exact = np.array([below, 1.0 - below + peer.pmf(k)])
        matters = exact > 1e-4
        assert np.array(family.tails(k, *given))[matters] == pytest.approx(exact[matters], rel=0.1)


@pytest.mark.parametrize("family", [Rates(), Events()], ids=["rates", "events"])
def test_any_table_has_limits_that_agree_with_its_outliers(family):
    generator = np.random.default_rng(0)
    for _ in range(40):
        low, high = np.sort(generator.uniform(-2, 15.9, 2))
        sizes = 10 ** generator.uniform(low, high, generator.choice([1, 2, 3, 10, 40]))
        rates = generator.beta(*10 ** generator.uniform(-2, 8, 2), len(sizes))
        counts = np.floor(sizes * rates)
        limits = spread_limits(family, counts, sizes)
        row = limits.distances(counts, sizes).argmax()
        lower, upper = limits.at(sizes[row], 0.001)
        assert 0 <= lower <= upper <= family.highest
        is_within = lower <= counts[row] / sizes[row] <= upper
        assert limits.outside(counts, sizes)[row] != is_within


@pytest.mark.parametrize(
    ("options", "row"),
    [
        ("", "9, 9"),
        ("", "1, 1e15"),
        ("--events", "0, 9"),
        ("--events", "2^52, 2^53"),
        ("--chance-only", "0, 9"),
        ("--chance-only", "0.25, 0.5"),
        ("--events --chance-only", "0, 1e-30"),
    ],
)
def test_equal_rows_have_no_outliers(plot, row, options):
    output = plot(f"funnel {options}", f"SELECT i, {row} FROM generate_series(1, 3) i").output
    assert output.startswith("Drew 3 of 3 rows.")
    assert output.endswith("limits: 0.\n")


def test_rates_have_the_digits_that_tell_them_apart(plot):
    output = plot("funnel --chance-only", query_of([99_960] + [99_999] * 9, [100_000] * 10)).output
    assert "The pooled rate is 99.9951%." in output
    assert "row 0: 99,960 of 100,000 (99.96%)" in output
    output = plot("funnel", query_of([500_200_000] + [500_000_000] * 29, [10**9] * 30)).output
    assert "row 0: 500,200,000 of 1,000,000,000 (50.02%)" in output
    assert "rate is 1,234." in plot("funnel --events --chance-only", "SELECT 'a', 2468, 2").output


@pytest.mark.parametrize("row", ["0.1::float8 + 0.2, 0.3", "0.1::real + 0.6::real, 0.7::real"])
def test_successes_may_exceed_trials_by_rounding(sql, plot, row):
    assert sql.value(f"k > n FROM (VALUES ({row})) AS t (k, n)")
    assert "rate is 100%" in plot("funnel --chance-only", f"SELECT 'a', {row}").output
