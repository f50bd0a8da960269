"""Many small rows beside a few huge ones that agree give a prior's likelihood two peaks.

Each fit is held to a dense profile of the likelihood, on tables long enough to be summarised.
"""

from functools import cache

import numpy as np
import pytest
from scipy import special

from rankstats.numerics.summaries import FEW_ROWS
from support.columns import fit

pytestmark = pytest.mark.once

SLACK = 0.01  # in the log-likelihood, whose own rounding reaches 1e-4 here


def rise(x, k):
    """ln Γ(x + k) - ln Γ(x), less ln Γ(k), which does not depend on the prior."""
    return np.where(k > 0, -special.betaln(x, np.maximum(k, 1)), 0)


def beta_height(k, n, strength, mean):
    alpha, beta = strength * mean, strength * (1 - mean)
    return np.sum(rise(alpha, k) + rise(beta, n - k) - rise(strength, n))


def gamma_height(k, exposure, strength, mean):
    shape = strength * mean
    logs = shape * np.log1p(exposure / strength) + k * np.log1p(strength / exposure)
    return np.sum(rise(shape, k) - logs)


def normal_height(averages, n, strength, mean):
    """The restricted likelihood at its best variance, where every sd is 1."""
    precisions, freedom = n / (n + strength), np.sum(n) - 1
    squares = np.sum(n - 1) / strength + precisions @ (averages - mean) ** 2
    logs = np.sum(np.log(precisions)) - np.log(precisions.sum())
    return (
        logs - freedom * np.log(squares * strength / freedom) + (len(n) - 1) * np.log(strength)
    ) / 2


def two_sizes(rng):
    """Sizes, and each row's true distance from the mean, in sds of one value."""
    small = np.round(rng.choice([5, 100, 300]) * 8 ** rng.random(rng.choice([3000, 6000])))
    huge = np.round(10 ** rng.uniform(6, 8) * (1 + rng.random(rng.integers(3, 7))))
    # Enough spread to make a peak about as high as that of the huge rows.
    spread = np.sqrt(rng.uniform(3, 12) * np.sqrt(len(huge) / 4 / np.sum(small**2)))
    distances = np.r_[rng.normal(0, spread, len(small)), np.zeros(len(huge))]
    order = rng.permutation(len(distances))
    return np.r_[small, huge][order], distances[order]


def beta_table(rng):
    (n, distances), rate = two_sizes(rng), rng.choice([0.05, 0.5, 0.9])
    rates = special.expit(special.logit(rate) + distances / np.sqrt(rate * (1 - rate)))
    return rng.binomial(n.astype(int), rates), n


def gamma_table(rng):
    (n, distances), rate = two_sizes(rng), rng.choice([0.05, 1])
    exposure = n * rng.uniform(0.9, 1.1, len(n))
    return rng.poisson(exposure * rate * np.exp(distances / np.sqrt(rate))), exposure


def normal_table(rng):
    n, distances = two_sizes(rng)
    n = n + rng.choice([0, 1]) * rng.random(len(n))
    return rng.normal(distances, 1 / np.sqrt(n)), n


MODELS = {
    "beta_prior": (beta_table, beta_height),
    "gamma_prior": (gamma_table, gamma_height),
    "normal_prior": (normal_table, normal_height),
}


def fitted_height(database, prior, values, sizes):
    if prior == "normal_prior":
        mean, _, _, strength = fit(
            database, prior, zip(values, np.ones(len(sizes)), sizes, strict=True)
        )
    else:
        first, second = fit(database, prior, zip(values, sizes, strict=True))
        strength = first + second if prior == "beta_prior" else second
        mean = first / strength
    return MODELS[prior][1](values, sizes, strength, mean)


def profile(prior, values, sizes):
    """Heights that some prior reaches: at each strength, that of the precision-weighted mean."""
    rates = values if prior == "normal_prior" else values / sizes

    def height(log_strength):
        strength = np.exp(log_strength)
        mean = np.average(rates, weights=sizes / (sizes + strength))
        return MODELS[prior][1](values, sizes, strength, mean)

    return np.array([height(x) for x in np.arange(np.log(sizes.sum()), 0, -0.4)])


@cache
def cases(prior, count=12):
    """Tables with two peaks, and the height of the higher."""
    rng, found = np.random.default_rng(20), []
    while len(found) < count:
        table = MODELS[prior][0](rng)
        heights = profile(prior, *table)
        falls = np.r_[False, np.diff(heights) < 0]
        if np.sum(falls[1:] & ~falls[:-1]) > 1 and len(set(zip(*table, strict=True))) > FEW_ROWS:
            found.append((table, heights.max()))
    return found


@pytest.mark.parametrize("prior", MODELS)
def test_the_higher_peak_is_found(any_form, has_numpy, prior):
    for table, highest in cases(prior)[: None if has_numpy else 2]:
        assert fitted_height(any_form, prior, *table) > highest - SLACK


def test_five_huge_groups_among_thousands(any_form):
    averages = np.r_[0.33 * special.ndtri(np.arange(0.5, 4000) / 4000), np.arange(1, 6) / 1e3]
    sizes = np.r_[[10] * 4000, [1e6] * 5]
    *_, votes = fit(any_form, "normal_prior", zip(averages, np.ones(4005), sizes, strict=True))
    assert votes == pytest.approx(667_800, rel=1e-3)


def test_eight_huge_rows_among_thousands(any_form):
    any_form.run("SELECT setseed(0.1)")
    rows = any_form.rows("""
        SELECT binom_ppf(random(), 20 + i / 20, 0.5 + 0.0068 * (2 * (i % 2) - 1)), 20 + i / 20
        FROM generate_series(1, 10000) AS i
        UNION ALL SELECT 5e6 + j, 1e7 FROM generate_series(1, 8) AS j""")
    table = np.array(rows, float).T
    for prior in ("beta_prior", "gamma_prior"):
        assert fitted_height(any_form, prior, *table) > profile(prior, *table).max() - SLACK
