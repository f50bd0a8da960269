"""The definitions that judge the functions, each against a second route to the same number."""

import mpmath as mp
import pytest
from scipy import stats

from specs import averages, binomial, ranks, rates, tables
from support import exact, samples

pytestmark = pytest.mark.once


@pytest.mark.parametrize(("k", "n", "p"), [(120, 500, 0.3), (3100, 7000, 0.45)])
def test_the_tails_against_plain_summation(k, n, p):
    cdf = sum(mp.exp(binomial.logpmf(i, n, p)) for i in range(k + 1))
    assert abs(binomial.tails(k, n, p)[0] / cdf - 1) < 1e-18


@pytest.mark.parametrize(("a", "b"), [(1e-100, 3), (2, 1e-100), (1e-40, 1e-90), (0.3, 40)])
@pytest.mark.parametrize("x", [1e-9, 0.4, 0.999])
def test_tiny_shapes_against_mpmath(a, b, x):
    tails = exact.beta_tails(a, b, exact.logit(x))
    with mp.workdps(200):
        below = mp.betainc(a, b, 0, x, regularized=True)
        assert max(abs(tails[0] / below - 1), abs(tails[1] / (1 - below) - 1)) < 1e-18


@pytest.mark.parametrize("shape", [0.01, 1, 29, 5000])
@pytest.mark.parametrize("q", [0.025, 0.9])
def test_the_gamma_quantile_against_mpmath(shape, q):
    assert abs(mp.gammainc(shape, 0, exact.gamma_quantile(shape, q), regularized=True) - q) < 1e-16


def test_the_moments_of_the_larger_of_two():
    mean, variance = ranks.score_moments(2, 2)
    assert max(abs(mean - 1 / mp.sqrt(mp.pi)), abs(variance - (1 - 1 / mp.pi))) < 1e-15


def test_the_two_routes_to_the_better_rate():
    for records in samples.draw(samples.rivals(1e3, samples.MAX_COUNT), 4):
        assert abs(rates.prob_better(*records) - rates.better_by_quadrature(*records)) < 1e-12


def test_reml_against_the_analysis_of_variance():
    fitted = averages.normal_prior([1, 4, 7], [2, 2, 2], [4, 4, 4])
    assert list(map(float, fitted)) == pytest.approx([4, 8**0.5, 2, 0.5], rel=1e-11)


def test_the_false_discovery_rate_against_scipy():
    for (p_values,) in samples.draw(tables.p_value_lists, 5):
        adjusted = list(map(float, tables.p_adjust(p_values, "bh")))
        assert adjusted == pytest.approx(stats.false_discovery_control(p_values), rel=1e-14, abs=0)
