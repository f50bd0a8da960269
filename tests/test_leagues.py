"""League tables in one call: their places, their pooling, and awkward tables."""

import math
import random
from collections import namedtuple

import numpy as np
import pytest
from scipy import stats

from support import league_model, leagues
from support.catalog import NUMBERS, PLAUSIBLE
from support.league_model import Estimates, Events, Rates
from support.regions import close_to, flat

Row = namedtuple("Row", "id place best worst estimate lower upper")


def league(database, function, *columns, ids=None, options=""):
    """Its rows, having checked what holds for every table."""
    arrays = ", ".join(["%s::float8[]"] * len(columns))
    ids = list(range(len(columns[0]))) if ids is None else ids
    texts = [[x if x is None else str(x) for x in each] for each in columns]
    query = f"SELECT * FROM {function}(%s::int[], {arrays}{options})"
    rows = [Row(*each) for each in database.rows(query, [ids, *texts])]
    placed = [row for row in rows if row.place]
    assert rows[: len(placed)] == sorted(
        placed, key=lambda row: (row.place, row.id is None, row.id)
    )
    assert len(rows) == len(set(ids))
    for row in placed:
        assert 1 <= row.best <= row.place <= row.worst <= len(placed)
        assert row.lower is None or -math.inf < row.lower <= row.estimate <= row.upper < math.inf
    return rows


def by_id(rows):
    return sorted(rows, key=lambda row: row.id)


@pytest.mark.once
@pytest.mark.parametrize(("size", "confidence"), [(3, 0.95), (25, 0.8), (25, 0.99), (130, 0.95)])
@pytest.mark.parametrize(
    ("model", "make", "signal"),
    [
        (Rates, leagues.rates, 2),
        (Rates, lambda *x: leagues.rates(*x, trials=30, rate=0.02), 1.5),
        (Events, lambda *x: leagues.events(*x, expected=0.5), 1),
        (Estimates, leagues.estimates, 0.3),
        (Estimates, leagues.estimates, 20),
    ],
    ids=["rates", "rare successes", "rare events", "noisy", "precise"],
)
def test_places_are_near_those_of_a_simulation(py, model, make, signal, size, confidence):
    rng = np.random.default_rng(size)
    tables = make(rng, signal * rng.standard_normal((1, size)))
    values, sizes = (each[0] for each in tables.floats())
    matched = league_model.posterior(model(values, sizes**-2 if model is Estimates else sizes))
    simulated = league_model.simulated_places(matched, confidence, 5000)
    ours = tables.league(py, confidence)[1:3, 0].T
    assert abs(ours - simulated).max() <= max(2, 0.05 * size)


@pytest.mark.parametrize(("gap", "places"), [(2.5, [1, 2, 1, 2]), (3.6, [1, 1, 2, 2])])
def test_two_rows_part_about_where_a_z_test_does(any_form, gap, places):
    rows = league(any_form, "rank_estimates", [gap * 1.3, 0], [1, 1])
    assert flat([(row.best, row.worst) for row in rows]) == places


def test_a_close_rival_opens_only_its_own_place(any_form):
    for gap in (0, 0.5, 1, 2):
        rows = league(any_form, "rank_estimates", [99, 50 + gap, 50, 1], [1] * 4)
        assert [(row.best, row.worst) for row in rows] == [(1, 1), (2, 3), (2, 3), (4, 4)]


def test_the_higher_of_two_peaks_is_found(any_form):
    """Many small rows that differ, beside a few huge ones that agree."""
    for spread in (0.34, 0.42):
        small = spread * stats.norm.ppf((np.arange(120) + 0.5) / 120)
        values, sizes = np.r_[small, np.arange(5) / 1e3], np.r_[[10.0] * 120, [1e6] * 5]
        truth = league_model.intervals(Estimates(values, sizes), 0.95)
        ours = np.array(by_id(league(any_form, "rank_estimates", values, sizes**-0.5)))[:, 4:]
        assert (abs(ours - truth).max(1) / (truth[:, 2] - truth[:, 1])).max() < 0.01


@pytest.mark.parametrize("function", ["rank_rates", "rank_events"])
def test_rows_of_one_id_are_pooled(any_form, function):
    apart = league(
        any_form, function, [3, 9, 4, 1, 7], [9, 10, 11, 30, 7], ids=[1, None, 1, 2, None]
    )
    assert apart == league(any_form, function, [7, 1, 16], [20, 30, 17], ids=[1, 2, None])


def test_raw_values_and_their_summaries_agree(any_form):
    marks = """SELECT i % 7 % 5 AS id, i % 3 AS part, i * 37 % 11 + i % 7 AS x
               FROM generate_series(1, 200) i"""
    raw = any_form.rows(f"SELECT (rank_averages(array_agg(id), array_agg(x))).* FROM ({marks}) t")
    for groups in ("id", "id, part", "id, part, x"):
        summaries = (
            f"SELECT id, avg(x) a, stddev(x) s, count(x) n FROM ({marks}) t GROUP BY {groups}"
        )
        call = "rank_averages(array_agg(id), array_agg(a), array_agg(s), array_agg(n))"
        assert flat(any_form.rows(f"SELECT ({call}).* FROM ({summaries}) t")) == close_to(raw)


def test_lowest_first_mirrors_the_table(any_form):
    values, ses = [3, 9, 4, 1, 7, 7], [1, 2, 0.5, 1, 1, 1]
    lowest = league(any_form, "rank_estimates", values, ses, options=", lowest_first => true")
    negated = league(any_form, "rank_estimates", [-x for x in values], ses)
    mirrored = [(*row[:4], -row.estimate, -row.upper, -row.lower) for row in negated]
    assert flat(lowest) == close_to(mirrored, abs=0.02)
    assert [row.place for row in lowest] == [1, 2, 3, 4, 4, 6]


def test_the_same_values_in_another_order_tie(any_form):
    values = [0.1, 0.7, 0.2, 1.3, 1.3, 0.2, 0.1, 0.7, 5, 6]
    rows = league(any_form, "rank_averages", values, ids=[1] * 4 + [2] * 4 + [3] * 2)
    assert [row.place for row in rows] == [1, 2, 2]


@pytest.mark.parametrize(
    ("function", "columns"),
    [
        ("rank_rates", ([20, 50, 80, 0, None], [100, 100, 100, 0, 5])),
        ("rank_events", ([20, 50, 80, 0, 5], [100, 100, 100, 0, None])),
        ("rank_averages", ([0.2, 0.5, 0.8, None, None], [1, 1, 1, None, 1], [99, 99, 99, 0, 4])),
    ],
)
def test_an_id_with_no_data_is_typical_and_one_with_nulls_is_last(any_form, function, columns):
    low, _, high, empty, unknown = by_id(league(any_form, function, *columns))
    assert empty.lower < low.estimate < empty.estimate < high.estimate < empty.upper
    assert (empty.best, empty.worst) == (1, 4)
    assert set(unknown[1:]) == {None}


def test_an_se_of_0_is_exact(any_form):
    rows = league(any_form, "rank_estimates", [5, 9, 5, 1], [0] * 4)
    assert [row[1:] for row in rows] == [
        (1, 1, 1, 9, 9, 9), (2, 2, 3, 5, 5, 5), (2, 2, 3, 5, 5, 5), (4, 4, 4, 1, 1, 1),
    ]  # fmt: skip
    exact, *_ = by_id(league(any_form, "rank_estimates", [0.3, 9, 5], [0, 1, 2]))
    assert exact[4:] == (0.3, 0.3, 0.3)


@pytest.mark.parametrize("size", [1, 4, 200])
def test_no_events_at_all_do_not_prove_a_rate_of_0(any_form, size):
    garwood = stats.gamma.ppf(0.975, 1) / (10 * size)
    for row in league(any_form, "rank_events", [0] * size, [10] * size):
        assert (row.place, row.upper) == (1, pytest.approx(garwood))
    clopper_pearson = stats.beta.ppf(0.025, 10 * size, 1)
    for row in league(any_form, "rank_rates", [10] * size, [10] * size):
        assert row.lower <= clopper_pearson + 1e-12


def test_one_trial_each_leaves_the_table_open(any_form):
    rows = league(any_form, "rank_rates", [1, 0, 0, 1, 0], [1] * 5)
    assert [row.place for row in rows] == [1, 1, 3, 3, 3]
    assert all(row.best <= 2 and row.worst >= 4 for row in rows)


@pytest.mark.parametrize(
    ("values", "ids", "places"),
    [
        ([3, 8, 5], [0, 1, 2], [1, 2, 3]),
        ([1.7e9, 1.7e9 + 1, 0], [0, 1, 2], [1, 2, 3]),
        ([72.3] * 90, [0, 1, 2] * 30, [1, 1, 1]),
    ],
    ids=["one value each", "a second apart", "all the same"],
)
def test_with_no_measure_of_noise_there_are_no_bounds(any_form, values, ids, places):
    rows = league(any_form, "rank_averages", values, ids=ids)
    assert [(*row[1:4], row.lower, row.upper) for row in rows] == [
        (place, 1, 3, None, None) for place in places
    ]


def test_a_spread_of_0_is_no_certainty_until_the_values_are_many(any_form):
    few = league(any_form, "rank_averages", [5, 5, 4, 4], ids=[0, 0, 1, 1])
    many = league(any_form, "rank_averages", [5, 4] * 50, ids=[0, 1] * 50)
    assert [(row.best, row.worst) for row in few + many] == [(1, 2), (1, 2), (1, 1), (2, 2)]


@pytest.mark.parametrize("function", ["rank_rates", "rank_events"])
def test_huge_counts_keep_their_digits(any_form, function):
    """With such counts the likelihood is normal, so rank_estimates has the same answer."""
    n = 2.0**52
    se = math.sqrt(0.25 * (0.75 if function == "rank_rates" else 1) / n)
    scores = [-2, 0, 1, 5]
    counted = league(any_form, function, [round(n * (0.25 + x * se)) for x in scores], [n] * 4)
    normal = league(any_form, "rank_estimates", scores, [1] * 4)
    standardised = [(x - 0.25) / se for row in counted for x in row[4:]]
    assert standardised == close_to([row[4:] for row in normal], abs=0.04)


@pytest.mark.parametrize(("shift", "scale"), [(0, 1e-140), (0, 1e140), (1e9, 1)])
def test_estimates_follow_their_unit(any_form, shift, scale):
    values, ses = [0, 1, 4, 9, 16, 25], [1, 2, 1e-3, 3, 0, 1e3]
    plain = league(any_form, "rank_estimates", values, ses)
    moved = [[shift + scale * x for x in values], [scale * x for x in ses]]
    rows = league(any_form, "rank_estimates", *moved)
    back = [(*row[:4], *((x - shift) / scale for x in row[4:])) for row in rows]
    assert flat(back) == close_to(plain, abs=1e-5)


@pytest.mark.parametrize(
    "function", ["rank_rates", "rank_events", "rank_estimates", "rank_averages"]
)
def test_tables_of_extremes_always_get_an_answer(any_form, function):
    rng = random.Random(function)
    counts = [x for x in map(float, PLAUSIBLE) if x <= 2**53]
    scores = [x for x in map(float, NUMBERS) if abs(x) <= 1e150]

    def row():
        return {
            "rank_rates": sorted(rng.choices(counts, k=2)),
            "rank_events": (rng.choice(counts), rng.choice([1e-30, 1e-5, 1, 40, 1e30])),
            "rank_estimates": (rng.choice(scores), rng.choice([0, 1e-150, 1e-9, 1, 3, 1e150])),
            "rank_averages": (rng.choice(scores), abs(rng.choice(scores)), rng.choice(counts)),
        }[function]

    for size in [1, 2, 3, 5] * 3:
        columns = list(zip(*(row() for _ in range(size)), strict=True))
        confidence = rng.choice([0.5, 0.95, 1 - 1e-16])
        assert len(league(any_form, function, *columns, options=f", {confidence}")) == size


REFUSED = {
    "rank_rates(ARRAY[1, 2], '{1,7}', '{5,5}')": "successes is 7",
    "rank_rates(ARRAY[1, 2], '{1,2}', '{5,5}', 95)": "confidence is 95",
    "rank_events(ARRAY[1, 2], '{1,7}', '{5,0}')": "events is 7",
    "rank_averages(ARRAY[1, 2], '{1,Infinity}')": "vals is Infinity",
    "rank_averages(ARRAY[1, 2], '{1,2}', '{1,-1}', '{3,3}')": "sds is -1",
    "rank_estimates(ARRAY['a', 'b', 'b'], '{1,2,3}', '{1,1,1}')": 'id "b" has several',
}


@pytest.mark.parametrize("call", REFUSED)
def test_bad_input_is_named(any_form, call):
    message = any_form.refusal(f"* FROM {call}").message_primary
    assert message.startswith(f"{call.partition('(')[0]}: {REFUSED[call]}")


def test_too_many_ids_are_sent_to_a_fitted_prior(any_form, has_numpy):
    limit = 100_000 if has_numpy else 10_000
    error = any_form.refusal(
        f"rank_events(array_agg(i), array_agg(1), array_agg(2)) FROM generate_series(0, {limit}) i"
    )
    assert error.message_primary.endswith(f" {limit}")
    assert "gamma_prior and gamma_posterior" in error.message_hint
