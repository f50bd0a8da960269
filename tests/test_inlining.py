"""The functions that the planner inlines, where constants and columns take different paths."""

import re

import pytest

from support import exact
from support.catalog import public_functions

PLAIN_SQL = {"tscore", "bayesian_average", "hot_score"}
IN_THE_SQL_EDITION = {"wilson_lower", "wilson_upper", "average_lower", "rank_to_score"}


@pytest.mark.parametrize("name", ["wilson_lower", "wilson_upper"])
@pytest.mark.parametrize(
    ("arguments", "confidence"), [("", 0.95), (", 0.99", 0.99), (", 0.9999", 0.9999)]
)
def test_wilson_is_inlined_with_z_folded(sql, name, arguments, confidence):
    plan = sql.plan(f"SELECT {name}(k, k + 3{arguments}) FROM generate_series(1, 9) k")
    assert not re.search(rf"\b{name}|_tabled_z|_quantile", plan)
    constants = [float(x) for x in re.findall(r"'([\d.]+)'::double", plan)]
    assert pytest.approx(float(exact.critical_z(confidence)), rel=1e-15) in constants


@pytest.mark.parametrize("sides", [1, 2])
def test_a_tabled_level_has_the_bits_of_a_computed_one(sql, sides):
    levels = [(thousandths / 1000,) for thousandths in range(500, 1000)]
    computed = sql.map(f"0 - norm_ppf((1 - a) / {sides})", levels)
    assert sql.map(f"_tabled_z(a, {sides})", levels) == computed


@pytest.mark.parametrize(
    "call",
    [
        "tscore(k, 5, 2)",
        "bayesian_average(k, k, 3, 10)",
        "hot_score(k, 1, t)",
        "hot_score(k, 1, u)",
        "hot_score(k, 1, u::date)",
    ],
)
def test_plain_sql_is_inlined(db, call):
    source = "(SELECT 1, now(), localtimestamp OFFSET 0) AS input (k, t, u)"
    assert re.search(r"Output: \(?CASE", db.plan(f"SELECT {call} FROM {source}"))


def test_average_lower_is_inlined(sql):
    plan = sql.plan("SELECT average_lower(k, 1, k, 0, 10) FROM generate_series(1, 9) k")
    assert not re.search(r"\baverage_lower|_tabled_z|_quantile", plan)


@pytest.mark.parametrize("n", [0, -1, -5])
def test_a_bad_constant_is_refused_and_not_folded(db, n):
    db.refusal(f"rank_to_score(k, {n}, method => 'approx') FROM generate_series(1, 2) k")


def test_constants_and_columns_give_the_same_results_and_errors(db):
    inlined = PLAIN_SQL if db.schema == "rankstats" else PLAIN_SQL | IN_THE_SQL_EDITION
    for function in (each for each in public_functions(db) if each.name in inlined):
        calls = list(function.extreme_calls(100))
        # A NULL beside each bad value must still give NULL.
        calls += [
            (*call[:i], None, *call[i + 1 :]) for call in calls[::3] for i in range(len(call))
        ]
        for number, call in enumerate(calls):
            expected = function.outcome(db, call)
            for columns in {-1, number % 2 ** len(call), 1 << number % len(call)}:
                assert function.outcome(db, call, columns) == expected, (function.name, call)
