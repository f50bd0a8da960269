"""midrank, normal_scores and score_rows."""

import random

import numpy as np
import pytest
from psycopg.errors import InvalidParameterValue
from scipy import stats

from specs.ranks import mode_score
from support.regions import close_to
from support.samples import METHODS, columns_of

BLOM = {
    "1, 1, 2": [-0.3957253, -0.3957253, 0.8694238],
    "1, 2, 3, NULL": [-0.8694238, 0, 0.8694238, None],
}
# Three rising values of each type. Where the type allows, one double would stand for all three.
NEIGHBOURS = {
    "smallint": ["-32768", "0", "32767"],
    "int": ["-2147483648", "0", "2147483647"],
    "bigint": [f"170000000000000000{i}" for i in (1, 2, 3)],
    "numeric": [f"0.{'3' * 30}{i}" for i in (1, 2, 3)],
    "real": ["1", "1.0000001", "1.0000002"],
    "float8": ["1", "1.0000000000000002", "1.0000000000000004"],
    "date": ["4713-01-01 BC", "2025-01-01", "5874897-12-31"],
    "time": ["00:00", "23:59:59.999999", "24:00"],
    "timestamp": [f"294000-01-01 00:00:00.00000{i}" for i in (1, 2, 3)],
    "timestamptz": [f"294000-01-01 00:00:00.00000{i}+09" for i in (1, 2, 3)],
    "interval": [f"100000 years 0.00000{i} seconds" for i in (1, 2, 3)],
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


def midranks(database, kind, values, order="x"):
    query = f"""SELECT midrank(x) OVER (ORDER BY {order})
                FROM unnest(%s::text[]::{kind}[]) WITH ORDINALITY AS t (x, i) ORDER BY i"""
    return database.column(query, [values])


@pytest.mark.parametrize("kind", NEIGHBOURS)
def test_midrank_ranks_as_the_window_sorts(db, kind):
    low, middle, high = NEIGHBOURS[kind]
    for order in ("x", "x NULLS FIRST"):
        assert midranks(db, kind, [high, middle, None, low, middle], order) == [
            4,
            2.5,
            None,
            1,
            2.5,
        ]
    with pytest.raises(InvalidParameterValue):
        midranks(db, kind, [low, middle], "x DESC")


@pytest.mark.parametrize(
    ("kind", "equals"),
    [
        ("numeric", ["1.0", "1.00"]),
        ("float8", ["0", "-0"]),
        ("interval", ["1 month", "30 days"]),
        ("timestamptz", ["2025-01-01 09:00+09", "2025-01-01 00:00+00"]),
    ],
)
def test_midrank_ties_what_the_window_ties(db, kind, equals):
    assert midranks(db, kind, equals) == [1.5, 1.5]


def test_midrank_of_numbers_beyond_a_double(db):
    assert midranks(db, "numeric", ["1e-400", "0", "1e400", "2e400"]) == [2, 1, 3, 4]


def test_midrank_of_averages_agrees_with_rank(db):
    """avg gives 1/3 to more digits in some groups than in others."""
    query = """SELECT midrank(avg(v)) OVER (ORDER BY avg(v)),
                      rank() OVER (ORDER BY avg(v))
                      + (count(*) OVER (PARTITION BY avg(v)) - 1) / 2.0
               FROM generate_series(1, 60) g, generate_series(1, 3 * g) i,
                    LATERAL (SELECT round((i % 3 = 0)::int, g % 30) AS v) AS t
               GROUP BY g"""
    ours, expected = zip(*db.rows(query), strict=True)
    assert ours == expected
    assert len(set(ours)) > 1


@pytest.mark.parametrize("kind", ["real", "float8", "numeric", "date", "timestamp", "timestamptz"])
def test_midrank_ranks_infinities(db, kind):
    values = ["Infinity", "-Infinity", NEIGHBOURS[kind][1], "Infinity", "-Infinity"]
    assert midranks(db, kind, values) == [4.5, 1.5, 3, 4.5, 1.5]


@pytest.mark.parametrize("kind", ["real", "float8", "numeric"])
@pytest.mark.parametrize("values", [["NaN"], ["1", "NaN"], ["Infinity", "NaN"]], ids=" ".join)
def test_midrank_refuses_nan(db, kind, values):
    with pytest.raises(InvalidParameterValue, match="NaN"):
        midranks(db, kind, values)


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
    by_row = f"SELECT score FROM score_rows(ARRAY[{listed}], ARRAY[{listed}], method => 'blom')"
    for query in (by_window, by_join, by_row):
        assert db.column(query) == close_to(BLOM[listed], abs=1e-7)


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


@pytest.mark.parametrize("size", [7, 600])
@pytest.mark.parametrize("method", METHODS)
def test_score_rows_is_rank_to_score_of_the_midranks(any_form, values, method, size):
    (floats,), ranks = columns_of(zip(values[:size])), average_ranks(values[:size])
    query = f"""SELECT rank, n, score, rank_to_score(rank, n, 50, 10, '{method}')
                FROM score_rows(%s::int[], %s::float8[], 50, 10, '{method}') ORDER BY id"""
    ours, counts, scores, expected = zip(
        *any_form.rows(query, [[*range(size)], floats]), strict=True
    )
    assert list(ours) == ranks
    assert counts == tuple(rank and size - ranks.count(None) for rank in ranks)
    assert list(scores) == close_to(expected, rel=1e-14)


def test_a_remembered_score_is_that_of_the_same_arguments(db):
    """Neighbouring calls that repeat, or differ in one argument, get what a lone call would."""
    rng = random.Random(4)
    calls = [[2, 5, 0, 1]]
    for _ in range(300):
        calls.append(list(calls[-1]))
        place = rng.randrange(4)
        calls[-1][place] = rng.choice([[1, 2], [5, 9], [0, 50], [1, 10]][place])
    expected = [mean + sd * float(mode_score(rank, n)) for rank, n, mean, sd in calls]
    assert db.map("rank_to_score(a, b, c, d)", calls) == pytest.approx(expected, rel=1e-13)
    in_a_group = "(SELECT score FROM score_rows(ARRAY(SELECT generate_series(1, b::int)),"
    in_a_group += " ARRAY(SELECT generate_series(1, b::int)), c, d) WHERE id = a)"
    assert db.map(in_a_group, calls) == pytest.approx(expected, rel=1e-13)
