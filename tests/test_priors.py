"""The three fitted priors, on awkward rows."""

import math
import random
from functools import cache

import pytest

from rankstats.numerics.summaries import FEW_ROWS
from specs import averages, events, rates
from support import samples
from support.columns import fit

DEFINITIONS = {
    "beta_prior": rates.beta_prior,
    "gamma_prior": events.gamma_prior,
    "normal_prior": averages.normal_prior,
}
ORDINARY = {
    "beta_prior": [(1, 10), (8, 10), (3, 30), (20, 41)],
    "gamma_prior": [(1, 10), (8, 10), (3, 30), (20, 41)],
    "normal_prior": [(1, 2, 10), (8, 3, 4), (3, None, 1), (4.5, 1, 30)],
}
AWKWARD = {
    "beta_prior": {
        "repeats and an empty row": [(1, 10), (8, 10), (3, 30), (20, 40), (0, 2), (0, 0), (1, 10)],
        "fractional": [(0.5, 3.25), (7.5, 8), (2, 20.1)],
        "huge and nearly equal": [(3e11 + i * 1e7, 1e12) for i in range(9)],
        "nearly all or nothing": [(0, 50)] * 30 + [(50, 50)] * 10 + [(1, 2)],
        "one row": [(3, 10)],
        "twelve orders of magnitude": [(1, 2), (0, 1), (3e11, 1e12), (5e11, 1e12), (20, 100)],
        "counts of 2^53": [(2.0**50 * i, 2.0**53) for i in (1, 2, 5)],
    },
    "gamma_prior": {
        "repeats and an empty row": [(1, 10), (8, 10), (3, 30), (0, 0), (1, 10)],
        "fractional": [(0.5, 3.25), (17.5, 8), (2, 20.1)],
        "huge and nearly equal": [(3e11 + i * 1e7, 1e3) for i in range(9)],
        "one row with events": [(0, 5)] * 30 + [(12, 5)],
        "one row": [(3, 10)],
        "all rows equal": [(3, 10)] * 6,
        "one exposure each": [(k, 1) for k in (0, 0, 0, 1, 1, 2, 5, 9)],
        "twelve orders of magnitude": [(1, 2), (0, 1), (3e11, 1e12), (5e11, 1e12), (20, 100)],
    },
    "normal_prior": {
        "two rows": [(1, 2, 10), (8, 3, 4)],
        "all rows equal": [(5, 2, 10)] * 6,
        "no more spread than chance": [(5, 2, 10), (5.1, 2, 12), (4.9, 3, 7)],
        "some sds 0": [(1, 0, 10), (8, 3, 4), (3, 0, 2)],
        "one sd": [(1, None, 10), (8, 3, 4), (3, None, 1), (-4, None, 2)],
        "fractional": [(1, 2, 10.5), (8, 3, 1.25), (3, None, 0.5)],
        "twelve orders of magnitude": [(1, 2, 1e12), (8, 3, 2), (3, None, 1), (2, 2.5, 1e6)],
    },
}
UNIDENTIFIED = {
    "beta_prior": {
        "no mixed row": [(0, 5), (3, 3), (0, 0)],
        "one trial each": [(0, 1), (1, 1)] * 9,
        "only NULLs": [(None, 1), (1, None)],
    },
    "gamma_prior": {
        "no events": [(0, 5), (0, 17)],
        "no exposure": [(0, 0)] * 3,
        "only NULLs": [(None, 1), (1, None)],
    },
    "normal_prior": {
        "one row": [(5, 2, 10)],
        "one value each": [(x, None, 1) for x in (1, 4, 9)],
        "no sd and equal n": [(x, None, 20) for x in (1, 4, 9)],
        "only NULLs": [(None, 1, 5), (1, 1, None)],
    },
}
POSTERIORS = {
    "beta_prior": "beta_posterior(3, 10, %s, %s)",
    "gamma_prior": "gamma_posterior(3, 10, %s, %s)",
    "normal_prior": "normal_posterior(3, 10, %s, %s, %s)",
}
EXTREME = {
    "beta_prior": {
        "rare successes": [(2, 1.2e9)] * 1000,
        "total beyond 2^53": [(2.0**52, 2.0**53)] * 1000,
        "one failure": [(2.0**53 - 1, 2.0**53)] + [(2.0**53, 2.0**53)] * 9,
        "barely mixed": [(0, 1e15), (1e15, 1e15)] * 50 + [(1e-6, 2e-6)],
    },
    "gamma_prior": {
        "most exposure": [(2.0**53, 1e30)] * 1000,
        "least exposure": [(2.0**53, 1e-30), (0, 1e-30), (1, 1e-30)],
        "sixty orders of magnitude": [(1, 1e-30), (0, 1e30), (1, 1e30)],
        "a trace of an event": [(1e-6, 1), (0, 1e9)],
    },
    "normal_prior": {
        "largest": [(1e150, 1e150, 2), (-1e150, 1e150, 2.0**53)],
        "smallest": [(1e-160, 1e-160, 2), (3e-160, 2e-160, 5), (0, 0, 9)],
        "all equal with sd 0": [(5, 0, 10)] * 3,
        "spread that grows with n": [(x * n, None, n) for n in (1, 10, 100) for x in (-1, 1)],
    },
}
REFUSED = {
    "beta_prior((5, 3))": "successes is 5",
    "beta_prior((1, 'NaN'))": "trials is NaN",
    "gamma_prior((-1, 3))": "events is -1",
    "gamma_prior((1e-300, 1))": "events must reach 1e-06",
    "gamma_prior((1, 0))": "exposure",
    "gamma_prior((1, 'Infinity'))": "exposure is Infinity",
    "normal_prior(('NaN', 1, 3))": "average is NaN",
    "normal_prior((1, -1, 3))": "sd is -1",
    "normal_prior((1, 1, -3))": "n is -3",
}


def each_of(cases):
    listed = [
        pytest.param(prior, rows, id=f"{prior}: {name}")
        for prior, named in cases.items()
        for name, rows in named.items()
    ]
    return pytest.mark.parametrize(("prior", "rows"), listed)


@cache
def best_fit(prior, *rows):
    return tuple(map(float, DEFINITIONS[prior](*samples.columns_of(rows))))


@each_of(AWKWARD)
def test_awkward_rows_get_the_best_fit(any_form, prior, rows):
    assert fit(any_form, prior, rows) == pytest.approx(best_fit(prior, *rows), rel=1e-8, abs=0)


@pytest.mark.once
@each_of(AWKWARD)
def test_a_summary_of_awkward_rows_leads_to_the_same_fit(any_form, prior, rows):
    """Copies count as one row. With their last digits changed they are many, so are summarised."""
    copies = range(FEW_ROWS // len(rows) + 60)
    shaken = [[x and x * (1 - j * 2**-52) for x in row] for row in rows for j in copies]
    expected = fit(any_form, prior, rows * len(copies))
    assert fit(any_form, prior, shaken) == pytest.approx(expected, rel=1e-7, abs=0)


@each_of(UNIDENTIFIED)
def test_rows_that_cannot_identify_a_prior_give_null(any_form, prior, rows):
    assert set(fit(any_form, prior, rows)) == {None}


@pytest.mark.parametrize("prior", ORDINARY)
def test_no_rows_give_null(any_form, prior):
    assert any_form.value(f"{prior}({ORDINARY[prior][0]}) WHERE false") is None


@each_of(EXTREME)
def test_the_posterior_accepts_whatever_the_prior_returns(any_form, prior, rows):
    fitted = fit(any_form, prior, rows)[:3]
    ((mean, lower, upper),) = any_form.rows(
        f"SELECT mean, lower, upper FROM {POSTERIORS[prior]}", fitted
    )
    assert all(map(math.isfinite, (*fitted, mean, lower, upper)))
    assert lower <= upper


@pytest.mark.parametrize("prior", ORDINARY)
def test_nulls_are_skipped_and_order_is_ignored(any_form, prior):
    rows = ORDINARY[prior]
    first, last = (None, *rows[0][1:]), (*rows[0][:-1], None)
    shuffled = [first, *reversed(rows), last, (None,) * len(first)]
    assert fit(any_form, prior, shuffled) == fit(any_form, prior, rows)


@pytest.mark.parametrize("call", REFUSED)
def test_bad_rows_are_named(any_form, call):
    message = any_form.refusal(call).message_primary
    assert message.startswith(f"{call.partition('(')[0]}: ")
    assert REFUSED[call] in message


def test_beta_prior_finds_the_highest_peak(any_form):
    """Big rows that agree and small ones that do not give the likelihood two peaks."""
    rng = random.Random(5)
    for _ in range(25):
        rows = [(500 + rng.randint(-25, 25), 1000) for _ in range(rng.randint(2, 6))]
        rows += [(rng.choice([0, 1, 9, 10]), 10) for _ in range(rng.randint(1, 4))]
        best = rates.beta_binomial_log_likelihood(rows, *fit(any_form, "beta_prior", rows))
        for strength in (1, 2, 4, 30, 300, 1000, 2000):
            assert best >= rates.beta_binomial_log_likelihood(rows, strength / 2, strength / 2)


def test_gamma_prior_finds_the_highest_peak(any_form):
    rng = random.Random(5)
    for _ in range(8):
        rows = [(500 + rng.randint(-30, 30), 1000) for _ in range(rng.randint(2, 6))]
        rows += [(rng.choice([0, 0, 14, 20]), 10) for _ in range(rng.randint(1, 3))]
        assert fit(any_form, "gamma_prior", rows) == pytest.approx(best_fit("gamma_prior", *rows))


def test_normal_prior_finds_the_highest_peak(any_form):
    rng = random.Random(5)
    for _ in range(12):
        rows = [(rng.gauss(5, 0.03), 1, 1000) for _ in range(rng.randint(2, 6))]
        rows += [(5 + rng.choice([-4.5, -3, 3.5, 5]), None, 1) for _ in range(rng.randint(1, 3))]
        assert fit(any_form, "normal_prior", rows) == pytest.approx(best_fit("normal_prior", *rows))


def test_beta_prior_on_small_random_groups(any_form):
    rng = random.Random(6)
    for _ in range(60):
        rows = [samples.mixed_votes(2, rng.choice([9, 1e12]))(rng)[:2] for _ in range(4)]
        alpha, beta = fit(any_form, "beta_prior", rows)
        best = rates.beta_binomial_log_likelihood(rows, alpha, beta)
        for a, b in ((0.99, 1), (1, 0.99), (0.99, 0.99)):
            assert best >= rates.beta_binomial_log_likelihood(rows, alpha * a, beta * b)


@pytest.mark.parametrize("n", [10, 1e12, 2.0**53])
def test_beta_prior_is_capped_without_overdispersion(any_form, n):
    assert fit(any_form, "beta_prior", [(n / 2, n)] * 6) == pytest.approx((3 * n, 3 * n), rel=1e-12)


def test_normal_prior_when_every_sd_is_0(any_form):
    fitted = fit(any_form, "normal_prior", [(1, 0, 10), (4, 0, 2), (7, 0, 500)])
    assert fitted == pytest.approx((4, 3, 0, 0), rel=1e-12, abs=0)


@pytest.mark.parametrize("unit", [1e-25, 1e25])
def test_a_fit_follows_its_unit(any_form, unit):
    rows = ORDINARY["gamma_prior"]
    shape, rate = best_fit("gamma_prior", *rows)
    fitted = fit(any_form, "gamma_prior", [(k, exposure * unit) for k, exposure in rows])
    assert fitted == pytest.approx((shape, rate * unit), rel=1e-6, abs=0)

    rows, unit = ORDINARY["normal_prior"], unit**5
    *scaled, votes = best_fit("normal_prior", *rows)
    fitted = fit(any_form, "normal_prior", [(x * unit, sd and sd * unit, n) for x, sd, n in rows])
    assert fitted == pytest.approx((*(x * unit for x in scaled), votes), rel=1e-6, abs=0)
