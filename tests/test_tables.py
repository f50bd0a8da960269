"""Awkward tables, for the functions that say how sure a table is."""

import math

import pytest

from specs import rates, tables
from support import samples
from support.regions import flat


def table(database, function, *columns, options=""):
    """The results for rows whose ids are their positions, without those ids."""
    arrays = ", ".join(["%s::float8[]"] * len(columns))
    ids, columns = list(range(len(columns[0]))), [list(map(float, each)) for each in columns]
    query = f"SELECT * FROM {function}(%s::int[], {arrays}{options}) ORDER BY id"
    return [row[1:] for row in database.rows(query, [ids, *columns])]


def test_one_row(any_form):
    assert table(any_form, "score_rows", [7], options=", 50, 10") == [(1, 1, 50)]
    assert table(any_form, "rank_intervals", [7], [1]) == [(1, 1, 1)]
    assert table(any_form, "prob_best", [7], [9], options=", 1, 1") == [
        (pytest.approx(1, abs=1e-12),)
    ]
    assert table(any_form, "p_adjust", [0.3]) == [(0.3,)]


def test_all_rows_equal(any_form):
    assert set(table(any_form, "score_rows", [7] * 200)) == {(100.5, 200, 0)}
    for se in (0, 1):
        assert set(table(any_form, "rank_intervals", [7] * 200, [se] * 200)) == {(1, 1, 200)}
    chances = flat(table(any_form, "prob_best", [7] * 200, [20] * 200, options=", 1, 1"))
    assert chances == pytest.approx([1 / 200] * 200, abs=1e-8)


@pytest.mark.parametrize("simultaneous", [False, True])
def test_exact_estimates_are_unsure_only_within_a_tie(any_form, simultaneous):
    rows = table(
        any_form, "rank_intervals", [5, 9, 5, 1], [0] * 4, options=f", 0.95, {simultaneous}"
    )
    assert rows == [(2, 2, 3), (1, 1, 1), (2, 2, 3), (4, 4, 4)]


@pytest.mark.parametrize("scale", [1e-140, 1e140])
def test_rank_intervals_ignore_the_unit(any_form, scale):
    estimates, ses = [0, 1, 4, 9, 16, 25], [1, 2, 1e-6, 3, 0, 1e6]
    scaled = ([x * scale for x in each] for each in (estimates, ses))
    expected = tables.rank_intervals(estimates, ses, 0.95, False)
    assert table(any_form, "rank_intervals", *scaled) == expected


def test_prob_best_of_two_is_prob_better(any_form):
    for k_a, n_a, k_b, n_b, *prior in samples.draw(samples.rivals(1, 1e15), 20):
        options = ", {}, {}".format(*prior)
        chances = flat(table(any_form, "prob_best", [k_a, k_b], [n_a, n_b], options=options))
        better = any_form.value(f"prob_better({k_a}, {n_a}, {k_b}, {n_b}{options})")
        assert chances == pytest.approx([better, 1 - better], abs=1e-8)


def test_prob_best_of_200_different_rows(any_form):
    trials = [20 + i for i in range(200)]
    successes = [n // 3 + i * 7 % 11 for i, n in enumerate(trials)]
    chances = flat(table(any_form, "prob_best", successes, trials, options=", 1, 1"))
    assert chances == pytest.approx(rates.best_by_scipy(successes, trials), abs=1e-8)
    assert math.fsum(chances) == pytest.approx(1, abs=1e-12)


def test_prob_best_under_a_vanishing_prior(any_form):
    """A row with no trials has the rate 1 a quarter of the time, and otherwise 0."""
    chances = flat(table(any_form, "prob_best", [0, 0, 4], [0, 0, 9], options=", 1e-90, 3e-90"))
    assert chances == pytest.approx([7 / 32, 7 / 32, 9 / 16], abs=1e-8)


REFUSED = {
    "rank_intervals(ARRAY[1, 2], '{1,2}', '{1,-1}')": "-1",
    "rank_intervals(ARRAY[1, 2], '{1,Infinity}', '{1,1}')": "Infinity",
    "rank_intervals(ARRAY[1, 2], '{1,2}', '{1,1}', 95)": "confidence is 95",
    "prob_best(ARRAY[1, 2], '{1,7}', '{5,5}', 1, 1)": "7",
    "prob_best(ARRAY[1, 2], '{1,2}', '{5,5}', 0, 1)": "prior_alpha is 0",
    "p_adjust(ARRAY[1, 2], '{0.1,5}')": "5",
    "p_adjust(ARRAY[1, 2], '{0.1,0.2}', 'sidak')": "holm",
    "score_rows(ARRAY[1, 2], '{1,2}', sd => 0)": "sd is 0",
    "score_rows(ARRAY[1, 2], '{1,2}', method => 'linear')": "mode",
}


@pytest.mark.parametrize("call", REFUSED)
def test_bad_input_is_named(any_form, call):
    any_form.assert_refused_by_name(call, REFUSED[call])
