"""The rules that hold for every function, on functions found in the catalog."""

import math

import pytest

from rankstats.harness.installer import install
from support.catalog import Failure, public_functions

MIXTURES = 500
PROBABILITIES = {
    *("wilson_lower", "wilson_upper", "binom_interval", "beta_posterior", "prob_better"),
    *("binom_pmf", "binom_cdf", "binom_sf", "binom_test", "norm_cdf", "norm_sf"),
}
LOG_PROBABILITIES = {"binom_logpmf", "binom_logcdf", "binom_logsf"}
ACCEPTS_INFINITY = {"x", "k"}
NEEDS_SCIPY = {
    *("binom_cdf", "binom_sf", "binom_logcdf", "binom_logsf", "binom_ppf", "binom_test"),
    *("beta_prior", "beta_posterior", "prob_better"),
}


def lacks_scipy(outcome):
    return isinstance(outcome, Failure) and "the SQL edition cannot use" in outcome.message


def is_sound(function, call, numbers):
    if any(math.isnan(x) or (x == 0 and math.copysign(1, x) < 0) for x in numbers):
        return False
    for name, value in zip(function.parameters, call, strict=True):
        if "NaN" in value and numbers:
            return False
        if "infinity" in value.lower() and name not in ACCEPTS_INFINITY and numbers:
            return False
    if function.name in ("binom_interval", "beta_posterior") and numbers[-2] > numbers[-1]:
        return False
    if function.name in PROBABILITIES:
        return all(0 <= x <= 1 for x in numbers)
    if function.name in LOG_PROBABILITIES:
        return all(x <= 0 for x in numbers)
    return all(map(math.isfinite, numbers)) or "naive" in call or function.name == "norm_ppf"


def test_extreme_input_gives_a_sound_value_or_22023(db):
    db.run("SET statement_timeout = '20s'")  # a guard against hanging, not a measure of speed
    faults = []
    for function in public_functions(db):
        for call in function.extreme_calls(MIXTURES):
            outcome = function.outcome(db, call)
            if isinstance(outcome, Failure):
                fine = outcome.sqlstate == "22023" or lacks_scipy(outcome)
                fine &= outcome.message.startswith(f"{function.name}: ")
            else:
                fine = is_sound(function, call, outcome)
            if not fine:
                faults.append((function.name, call, outcome))
    db.run("RESET statement_timeout")
    assert faults == []


def test_null_in_gives_null_out(db):
    exceptions = {("bayesian_average", "votes"), ("rating_counts", "rating")}
    for function in public_functions(db):
        for call in function.with_each_argument(lambda _: [None]):
            if (function.name, function.parameters[call.index(None)]) not in exceptions:
                assert function.outcome(db, call) == [], (function.name, call)


def test_the_editions_agree_on_extreme_input(py, sql):
    faults = []
    for function in public_functions(sql):
        for call in function.extreme_calls(MIXTURES):
            ours, theirs = function.outcome(py, call), function.outcome(sql, call)
            if not isinstance(theirs, Failure):
                theirs = pytest.approx(theirs, rel=1e-12, abs=1e-320)
            if ours != theirs and not lacks_scipy(theirs):
                faults.append((function.name, call, ours, theirs))
    assert faults == []


def test_the_sql_edition_lacks_only_what_needs_scipy(py, sql):
    query = """
        SELECT proname, pg_get_function_arguments(oid), pg_get_function_result(oid), prokind
        FROM pg_proc WHERE pronamespace = %s::regnamespace AND NOT starts_with(proname, '_')
    """
    expected = {row for row in py.rows(query, [py.schema]) if row[0] not in NEEDS_SCIPY}
    assert set(sql.rows(query, [sql.schema])) == expected
    assert sql.rows("SELECT FROM pg_language WHERE lanname = 'plpython3u'") == []
    assert sql.value("current_setting('is_superuser')") == "off"


def test_the_same_results_inside_a_parallel_worker(server, db):
    setting = "debug_parallel_query" if server.installation.major >= 16 else "force_parallel_mode"
    for function in public_functions(db):
        call = function.ordinary_calls()[-1]
        expected = function.outcome(db, call)
        db.run(f"SET {setting} = on")
        try:
            assert function.outcome(db, call, columns=-1) == expected
        finally:
            db.run(f"RESET {setting}")


def test_labels_and_comments(db):
    unlabelled = """
        SELECT proname FROM pg_proc WHERE pronamespace = %s::regnamespace AND NOT (
          provolatile = 'i' AND proparallel = 's' AND obj_description(oid, 'pg_proc') IS NOT NULL
          AND (procost <> 100 OR starts_with(proname, '_')))  -- 100 is the default
    """
    assert db.column(unlabelled, [db.schema]) == []
    assert len(public_functions(db)) >= 20


def test_results_ignore_the_callers_settings(new_database, edition, db):
    """Even a search_path that puts other functions, operators and types ahead of pg_catalog."""
    hostile = new_database(edition)
    hostile.run("CREATE SCHEMA shadow; CREATE DOMAIN shadow.void AS int")
    for name in ("sqrt", "ln", "exp", "abs", "floor", "trunc", "erfc", "atanh", "log", "sign"):
        hostile.run(f"CREATE FUNCTION shadow.{name}(float8) RETURNS float8 RETURN 42")
    for result, symbols in (("float8", "+ - * /"), ("boolean", "< <= = <> >= >")):
        for right in ("float8", "int"):
            arguments = f"float8, {right}"
            hostile.run(
                f"CREATE FUNCTION shadow.{result}_({arguments}) RETURNS {result} "
                f"RETURN NULL::{result}"
            )
            for symbol in symbols.split():
                hostile.run(
                    f"CREATE OPERATOR shadow.{symbol} "
                    f"(FUNCTION = shadow.{result}_, LEFTARG = float8, RIGHTARG = {right})"
                )
    hostile.run(f"SET search_path = shadow, pg_catalog, {edition.schema}")
    install(hostile.connection, edition)
    for function in public_functions(db):
        calls = [*function.ordinary_calls(), *function.extreme_calls(0)][:60]
        for call in calls:
            assert function.outcome(hostile, call) == function.outcome(db, call), function.name


@pytest.mark.parametrize("digits", [-15, 0, 3])
def test_results_ignore_extra_float_digits(db, digits):
    query = """
        SELECT float8send(wilson_lower(1 / 3::float8, 7)), float8send(rank_to_score(pi(), 7)),
               float8send((true_score(pi(), 0.8)).lower), float8send(rating_lower(ARRAY[pi(), 99]))
    """
    if db.has_scipy:
        query += (
            ", float8send((beta_prior((pi() * i, 10 * i ^ 2))).alpha) FROM generate_series(1, 9) i"
        )
    expected = db.rows(query), db.refusal("wilson_lower(pi(), 1)").message_primary
    db.run(f"SET extra_float_digits = {digits}")
    try:
        assert (db.rows(query), db.refusal("wilson_lower(pi(), 1)").message_primary) == expected
    finally:
        db.run("RESET extra_float_digits")
