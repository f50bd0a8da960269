"""Whatever iterates, on round decimals and on both sides of each point where a method switches.

Random input never lands where a divisor is exactly 0, and what people type does.
"""

import math
from itertools import product

import numpy as np
import pytest
from scipy import special, stats

from rankstats.numerics.best_rate import SMOOTH_SHAPE
from rankstats.numerics.beta import POWER_LAW_BELOW
from rankstats.numerics.gamma import SERIES_FROM
from rankstats.numerics.uniform_expansion import LEAST_SHAPE
from support.regions import fields

pytestmark = pytest.mark.once


def around(*points):
    return [y for x in points for y in (math.nextafter(x, 0), x, math.nextafter(x, math.inf))]


SWITCHES = around(1e-4, 0.5, 1.0, SERIES_FROM, LEAST_SHAPE, SMOOTH_SHAPE, 300.0)
SHAPES = [i / 200 for i in range(1, 301)] + SWITCHES
PARTNERS = [0.1, 0.5, 1, 3, 30, 300, 1e4]
HUGE = [1e17, 1e20, 1e30]  # where a beta is a gamma
TAILS = np.array([0.025, 0.975])


def check(database, call, inputs, truth, error=1e-9):
    expected = np.array([truth(*each) for each in inputs])
    assert np.array(database.map(call, inputs)) == pytest.approx(expected, rel=error, abs=1e-300)


def test_gamma_quantiles(db):
    inputs = [(shape,) for shape in SHAPES + [i / 1000 for i in range(500, 1000)]]
    posterior = fields("lower, upper", "gamma_posterior(0, 1, a, 1)")
    check(db, posterior, inputs, lambda a: special.gammaincinv(a, TAILS) / 2)
    interval = fields("lower, upper", "poisson_interval(a, 1)")
    check(db, interval, inputs, lambda a: special.gammaincinv([a, a + 1], TAILS))


def test_beta_quantiles(db):
    bounds = fields("lower, upper", "beta_posterior(0, 0, a, b)")
    inputs = list(product(SHAPES, HUGE))
    check(db, bounds, inputs, lambda a, b: special.gammaincinv(a, TAILS) / b)
    check(db, "beta_ppf(0.025, b, a)", inputs, lambda a, b: 1, 1e-14)
    inputs = list(product(SHAPES[9:300:3] + SWITCHES[3:], PARTNERS))
    check(db, bounds, inputs, lambda a, b: special.betaincinv(a, b, TAILS))


def test_beta_cdf_where_it_changes_tails(db):
    pairs = list(product(SHAPES[:300:9] + SWITCHES, PARTNERS))
    pairs += [(b, a) for a, b in pairs]
    inputs = [(x, a, b) for a, b in pairs for x in around((a + 1) / (a + b + 2))]
    inputs += product(around(POWER_LAW_BELOW, 0.5), SHAPES[::40], PARTNERS)
    check(db, "beta_cdf(a, b, c)", inputs, lambda x, a, b: special.betainc(a, b, x))
    inputs = [(x, a, b) for a, b in product(SHAPES, HUGE) for x in around((a + 1) / b)]
    check(db, "beta_cdf(a, b, c)", inputs, lambda x, a, b: special.gammainc(a, b * x))


def test_binomial_searches(db):
    sizes, shares = [1, 2, 8, 10, 58, 60, 100, 600], [i / 20 for i in range(1, 20)]
    inputs = [(round(share * n), n, p) for n, p, share in product(sizes, shares, (0, 0.3, 0.5))]
    check(db, "binom_cdf(a, b, c)", inputs, special.bdtr)
    check(db, "binom_test(a, b, c)", inputs[::2], lambda *row: stats.binomtest(*row).pvalue)
    # Just past a round q, since scipy can miss a cdf that equals it.
    inputs = list(product([0.025 + 1e-9, 0.5 + 1e-9, 0.9 + 1e-9], sizes, shares))
    check(db, "binom_ppf(a, b, c)", inputs, stats.binom.ppf, 0)


def test_chances_of_better_and_best(db):
    """Beta(a + 1, b) beats Beta(a, b + 1) with a chance that has a closed form."""

    def truth(a, b):
        overlap = math.exp(special.betaln(2 * a, 2 * b) - 2 * special.betaln(a, b))
        return 0.5 + overlap * (1 / a + 1 / b)

    inputs = list(product(SHAPES[7:300:20] + SWITCHES[3:], [0.5, 3, 1e4]))
    check(db, "prob_better(1, 1, 0, 1, a, b)", inputs, truth)
    best = "(SELECT probability FROM prob_best('{1,0}'::int[], '{1,0}', '{1,1}', a, b) LIMIT 1)"
    check(db, best, inputs[::4], truth)


@pytest.mark.parametrize("method", ["mode", "mean", "median"])
def test_rank_scores_rise_through_round_ranks(db, method):
    for n, ranks in (
        (2, [i / 100 for i in range(100, 201)]),
        (100, [i / 2 for i in range(2, 201)]),
        (2**52, [i / 100 for i in range(100, 201)] + [1e6 - 1, 1e6, 1e6 + 1]),
    ):
        scores = db.map(f"rank_to_score(a, b, method => '{method}')", [(x, n) for x in ranks])
        assert np.all(np.diff(scores) > 0)
