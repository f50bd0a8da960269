"""The functions that the planner inlines, where constants and columns take different paths."""

import re

import pytest

from rankstats.numerics import wichura
from support import exact
from support.catalog import public_functions

INLINED = {"wilson_lower", "wilson_upper", "rank_to_score"}


@pytest.mark.parametrize("name", ["wilson_lower", "wilson_upper"])
@pytest.mark.parametrize(
    ("arguments", "confidence"), [("", 0.95), (", 0.99", 0.99), (", 2 / 3.0", 2 / 3)]
)
def test_wilson_is_inlined_with_z_folded(sql, name, arguments, confidence):
    plan = sql.plan(f"SELECT {name}(k, k + 3{arguments}) FROM generate_series(1, 9) k")
    assert not re.search(rf"\b{name}|_z\(", plan)
    constants = [float(x) for x in re.findall(r"'([\d.]+)'::double", plan)]
    assert pytest.approx(float(exact.critical_z(confidence)), rel=1e-15) in constants


def test_the_usual_z_has_the_bits_of_a_computed_one():
    assert wichura.normal_quantile(wichura.USUAL_TAIL) == -wichura.USUAL_Z


@pytest.mark.parametrize("name", ["wilson_lower", "wilson_upper"])
def test_a_sort_key_is_readable_with_a_level_that_is_not_known(sql, name):
    plan = sql.plan(
        f"SELECT FROM (SELECT 1, 2, 0.9::float8 OFFSET 0) t (k, n, c) ORDER BY {name}(k, n, c)"
    )
    (key,) = re.findall("Sort Key: .*", plan)
    assert "sqrt" in key
    assert len(key) < 1500


@pytest.mark.parametrize("n", [0, -1, -5])
def test_a_bad_constant_is_refused_and_not_folded(db, n):
    db.refusal(f"rank_to_score(k, {n}, method => 'approx') FROM generate_series(1, 2) k")


def test_constants_and_columns_give_the_same_results_and_errors(sql):
    for function in (each for each in public_functions(sql) if each.name in INLINED):
        calls = list(function.extreme_calls(100))
        # A NULL beside each bad value must still give NULL.
        calls += [
            (*call[:i], None, *call[i + 1 :]) for call in calls[::3] for i in range(len(call))
        ]
        for number, call in enumerate(calls):
            expected = function.outcome(sql, call)
            for columns in {-1, number % 2 ** len(call), 1 << number % len(call)}:
                assert function.outcome(sql, call, columns) == expected, (function.name, call)
