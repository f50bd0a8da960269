"""midrank and normal_scores."""

import random

import numpy as np
import pytest
from scipy import stats

BLOM = {
    "1, 1, 2": [-0.3957253, -0.3957253, 0.8694238],
    "1, 2, 3, NULL": [-0.8694238, 0, 0.8694238, None],
}


@pytest.fixture
def values():
    rng = random.Random(3)
    return [rng.choice([None, rng.randint(-9, 9), rng.random()]) for _ in range(600)]


def average_ranks(values):
    ranks = stats.rankdata(np.array(values, dtype=float), nan_policy="omit")
    return [None if np.isnan(rank) else rank for rank in ranks]


@pytest.mark.parametrize("nulls", ["FIRST", "LAST"])
def test_midrank_agrees_with_scipy_in_each_partition(db, values, nulls):
    window = f"midrank(a) OVER (PARTITION BY b ORDER BY a NULLS {nulls})"
    ranks = db.map(window, [(value, i // 200) for i, value in enumerate(values)])
    assert ranks == [r for i in (0, 200, 400) for r in average_ranks(values[i : i + 200])]


@pytest.mark.parametrize("window", ["ORDER BY x DESC", "", "ORDER BY i"])
def test_midrank_refuses_another_order(db, window):
    source = "unnest('{2,1,3}'::int[]) WITH ORDINALITY AS t (x, i)"
    assert "ORDER BY x" in db.refusal(f"midrank(x) OVER ({window}) FROM {source}").message_hint


def test_midrank_refuses_nulls_between_values(db):
    source = "unnest('{1,NULL,1}'::int[]) WITH ORDINALITY AS t (x, i)"
    assert "NULLs" in db.refusal(f"midrank(x) OVER (ORDER BY i) FROM {source}").message_primary


@pytest.mark.parametrize("listed", BLOM)
def test_ties_share_a_score_and_null_has_none(db, listed):
    source = f"unnest(ARRAY[{listed}]) x"
    by_window = f"""
        SELECT rank_to_score(midrank(x) OVER (ORDER BY x), count(x) OVER (), method => 'blom')
        FROM {source} ORDER BY x"""
    by_join = f"""
        SELECT score FROM {source}
        LEFT JOIN normal_scores(ARRAY[{listed}], method => 'blom') ON value = x ORDER BY x"""
    for query in (by_window, by_join):
        assert db.column(query) == pytest.approx(BLOM[listed], abs=1e-7)


def test_normal_scores_agrees_with_scipy(db, values):
    ranks = dict(zip(values, average_ranks(values), strict=True))
    n = len(values) - values.count(None)
    floats = [None if value is None else float(value) for value in values]
    rows = db.rows("SELECT * FROM normal_scores(%s, 50, 10, 'rankit')", [floats])
    assert [row[:3] for row in rows] == [(v, ranks[v], n) for v in sorted(ranks.keys() - {None})]
    expected = [stats.norm.ppf((row[1] - 0.5) / n, 50, 10) for row in rows]
    assert [row[3] for row in rows] == pytest.approx(expected, rel=1e-13)


def test_normal_scores_of_nothing(db):
    assert db.rows("SELECT * FROM normal_scores('{NULL}')") == []
