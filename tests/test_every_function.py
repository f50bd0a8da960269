"""The rules that hold for every function, on functions found in the catalog."""

import math
import random
from functools import cache

import pytest

from rankstats.errors import BadInputError
from rankstats.functions.declare import Scalar, call_checked
from rankstats.install.installer import install
from support.catalog import NUMBER, NUMBERS, PLAUSIBLE, Failure, public_functions
from support.columns import LEAGUE_TABLES

MIXTURES = 400
PROBABILITIES = {
    *("wilson_lower", "wilson_upper", "binom_interval", "beta_posterior", "prob_better"),
    *("binom_pmf", "binom_cdf", "binom_sf", "binom_test", "norm_cdf", "norm_sf"),
    *("beta_cdf", "beta_ppf", "elo_expected"),
}
LOG_PROBABILITIES = {"binom_logpmf", "binom_logcdf", "binom_logsf", "norm_logcdf", "norm_logsf"}
INTERVALS = {"binom_interval", "poisson_interval", "beta_posterior", "gamma_posterior"}
ACCEPTS_INFINITY = {"x", "k", "vals"}
RETURNS_INFINITY = {"norm_ppf", "normal_scores"}
# What a function may refuse although each argument is of its declared kind.
FURTHER_RULES = {"binom_interval": "a whole number", "binom_test": "a whole number"}


@pytest.fixture(scope="module")
def outcomes():
    @cache
    def of(schema):
        return {}

    def run(database):
        if not (found := of(database.schema)):
            for function in public_functions(database):
                for call in function.extreme_calls(MIXTURES):
                    key = function.name, tuple(function.types), call
                    found[key] = function, call, function.outcome(database, call)
        return found

    return run


def about(function, numbers):
    if function.name in map(str, LEAGUE_TABLES):
        # They are integrals to 1% of an interval, whose ends close each row. Rounding can move the
        # nodes by 1e-6, so the editions agree to the 1e-6 that the manual states.
        sizes = [max(map(abs, numbers[i : i + 3])) for i in range(len(numbers))]
        return [pytest.approx(x, abs=1e-6 * size) for x, size in zip(numbers, sizes, strict=True)]
    has_absolute_error = function.name in ("prob_better", "prob_best", "bradley_terry")
    return pytest.approx(numbers, rel=1e-11, abs=1e-14 if has_absolute_error else 1e-300)


def is_sound(function, call, numbers):
    if any(math.isnan(x) or (x == 0 and math.copysign(1, x) < 0) for x in numbers):
        return False
    for name, value in zip(function.parameters, call, strict=True):
        takes_infinity = name in ACCEPTS_INFINITY or function.name == "midrank"
        if numbers and ("NaN" in value or ("infinity" in value.lower() and not takes_infinity)):
            return False
    if function.name in INTERVALS and not 0 <= numbers[-2] <= numbers[-1]:
        return False
    if function.name in PROBABILITIES:
        return all(0 <= x <= 1 for x in numbers)
    if function.name in LOG_PROBABILITIES:
        return all(x <= 0 for x in numbers)
    has_no_exposure = function.name == "poisson_interval" and float(call[1]) == 0
    may_be_infinite = "naive" in call or function.name in RETURNS_INFINITY or has_no_exposure
    return may_be_infinite or all(map(math.isfinite, numbers))


def faults_in(results):
    """Anything but a sound value or a 22023 under the function's name. Underflow is a 22003."""
    return [
        (function.name, call, outcome)
        for function, call, outcome in results
        if not (
            outcome.sqlstate == "22023" and outcome.message.startswith(f"{function.name}: ")
            if isinstance(outcome, Failure)
            else is_sound(function, call, outcome)
        )
    ]


def test_extreme_input_gives_a_sound_value_or_22023(db, outcomes):
    assert faults_in(outcomes(db).values()) == []


def test_a_forgotten_underflow_is_among_those_faults(new_database, sql):
    database = new_database()
    database.run(
        "CREATE FUNCTION norm_pdf(x float8, m float8, s float8) RETURNS float8 RETURN m * s"
    )
    (function,) = [each for each in public_functions(sql) if each.name == "norm_pdf"]
    calls = function.extreme_calls(MIXTURES)
    faults = faults_in((function, call, function.outcome(database, call)) for call in calls)
    assert Failure("22003", "value out of range: underflow", None) in [each[2] for each in faults]


def test_valid_input_is_never_refused_and_plain_python_agrees(db, outcomes):
    """Valid means that every argument is of its declared kind."""
    readers = {NUMBER: float, "integer": int, "text": str}
    faults, valid = [], 0
    for function, call, outcome in outcomes(db).values():
        declaration = function.declaration
        if not (isinstance(declaration, Scalar) and readers.keys() >= set(function.types)):
            continue
        triples = zip(function.parameters, function.types, call, strict=True)
        given = {name: readers[kind](text) for name, kind, text in triples}
        kinds = declaration.kinds.items()
        if not all(kind.accepts(given[x], *map(given.get, kind.others)) for x, kind in kinds):
            continue
        valid += 1
        try:
            result = call_checked(declaration, given)
            expected = about(function, list(result) if isinstance(result, tuple) else [result])
        except BadInputError as error:
            is_allowed = FURTHER_RULES.get(function.name, "no rule") in error.message
            expected = is_allowed and Failure("22023", f"{function.name}: {error.message}", None)
        if outcome != expected:
            faults.append((function.name, call, outcome, expected))
    assert faults == []
    assert valid > 5000


def test_the_editions_agree_on_extreme_input(py, sql, outcomes):
    faults = []
    for key, (function, call, theirs) in outcomes(sql).items():
        ours = outcomes(py)[key][2]
        if not isinstance(theirs, Failure):
            theirs = about(function, theirs)
        if ours != theirs:
            faults.append((function.name, call, ours, theirs))
    assert faults == []


@pytest.mark.parametrize("name", ["beta", "gamma", "normal"])
def test_a_prior_of_extreme_rows_is_accepted_by_its_posterior(any_form, name):
    fields, arguments = {
        "beta": ("least(a, b), greatest(a, b)", "1, 2, alpha, beta"),
        "gamma": ("a, b", "1, 2, shape, rate"),
        "normal": ("a, b, c", "1, 2, mean, between_sd, within_sd"),
    }[name]
    query = f"""
        SELECT posterior.* FROM (
          SELECT ({name}_prior(({fields}))).*
          FROM unnest(%s::float8[], %s::float8[], %s::float8[]) AS input (a, b, c)
        ) AS prior, {name}_posterior({arguments}) AS posterior"""
    counts = [x for x in PLAUSIBLE if float(x) <= 2**53]
    exposures = [x for x in NUMBERS if 1e-30 <= float(x) <= 1e30]
    pools = {
        "beta": [counts] * 3,
        "gamma": [counts, exposures, counts],
        "normal": [PLAUSIBLE, PLAUSIBLE, counts],
    }
    rng = random.Random(name)
    for _ in range(150):
        size = rng.randint(1, 4)
        # With one sound row, so that there is something to fit.
        columns = [
            [first, *rng.choices(pool, k=size)]
            for first, pool in zip("123", pools[name], strict=True)
        ]
        (row,) = any_form.rows(query, columns)
        assert (name == "normal" and row[0] is None) or all(map(math.isfinite, row)), columns


def test_null_in_gives_null_out(db):
    exceptions = {
        *(("bayesian_average", "votes"), ("rating_counts", "rating")),
        *(("average_lower", "votes"), ("average_lower", "sd"), ("normal_posterior", "n")),
        *(("trend_add", each) for each in ("trend", "happened_at", "half_life", "weight")),
        ("trend_count", "trend"),
    }
    for function in public_functions(db):
        for call in function.with_each_argument(lambda _: [None]):
            name = function.parameters[call.index(None)]
            if (function.name, name) not in exceptions and not function.takes_null(name):
                assert function.outcome(db, call) == [], (function.name, call)


def test_the_editions_have_the_same_catalog(py, sql):
    query = """
        SELECT proname::text, pg_get_function_arguments(oid), pg_get_function_result(oid),
               prokind::text, obj_description(oid, 'pg_proc')
        FROM pg_proc WHERE pronamespace = %(schema)s::regnamespace AND NOT starts_with(proname, '_')
        UNION ALL
        SELECT relname, attname, format_type(atttypid, NULL), attnum::text, ''
        FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
        WHERE relnamespace = %(schema)s::regnamespace
    """
    ours, theirs = (set(each.rows(query, {"schema": each.schema})) for each in (py, sql))
    assert ours == theirs
    assert sql.rows("SELECT FROM pg_language WHERE lanname = 'plpython3u'") == []
    assert sql.value("current_setting('is_superuser')") == "off"


def test_the_core_functions_are_true_plpython(py):
    query = """
        SELECT DISTINCT lanname FROM pg_proc JOIN pg_language l ON l.oid = prolang
        WHERE proname IN ('rank_to_score', 'wilson_lower', 'binom_logpmf', 'tscore_posterior')
    """
    assert py.column(query) == ["plpython3u"]


def test_the_same_results_inside_a_parallel_worker(server, db):
    setting = "debug_parallel_query" if server.installation.major >= 16 else "force_parallel_mode"
    for function in public_functions(db):
        for call in function.ordinary_calls():
            expected = function.outcome(db, call)
            assert not isinstance(expected, Failure), (function.name, call)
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
    assert len(public_functions(db)) >= 40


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
    hostile.run("SET array_nulls = off")
    install(hostile.connection, edition)
    for function in public_functions(db):
        calls = [*function.ordinary_calls(), *function.extreme_calls(0)][:60]
        for call in (each for each in calls if "NULL" not in str(each)):
            assert function.outcome(hostile, call) == function.outcome(db, call), function.name


@pytest.mark.parametrize("digits", [-15, 0, 3])
def test_results_ignore_extra_float_digits(db, digits):
    query = """
        SELECT float8send(wilson_lower(1 / 3::float8, 7)), float8send(rank_to_score(pi(), 7)),
               float8send((true_score(pi(), 0.8)).lower), float8send(rating_lower(ARRAY[pi(), 99])),
               float8send((beta_prior((pi() * i, 10 * i ^ 2))).alpha),
               (SELECT float8send(sum(score)) FROM score_rows('{1,2,3}', ARRAY[pi(), 1, 1]))
        FROM generate_series(1, 9) i
    """
    expected = db.rows(query), db.refusal("wilson_lower(pi(), 1)").message_primary
    db.run(f"SET extra_float_digits = {digits}")
    try:
        assert (db.rows(query), db.refusal("wilson_lower(pi(), 1)").message_primary) == expected
    finally:
        db.run("RESET extra_float_digits")


@pytest.mark.parametrize(
    "call",
    [
        "score_rows(ids, signed, 50, 10)",
        "score_rows(ids, signed, method => 'naive')",
        "normal_scores(signed, method => 'blom')",
        "p_adjust(ids, shares, 'bh')",
        "p_adjust(ids, shares)",
        "rank_intervals(ids, scores, ses)",
        "rank_intervals(ids, scores, ses, simultaneous => true)",
    ],
)
def test_numpy_agrees_on_long_columns_of_extremes(py, sql, call):
    """The arrays above are too short for numpy to be used."""
    numbers = [x for x in NUMBERS if x != "NaN"]
    pools = {
        "signed": numbers,
        "shares": [x for x in numbers if 0 <= float(x) <= 1],
        "scores": [x for x in numbers if abs(float(x)) <= 1e150],
        "ses": [x for x in numbers if 1e-150 <= float(x) <= 1e150 or x == "0"],
    }
    rng = random.Random(call)
    columns = [rng.choices([*pool, None], k=200) for pool in pools.values()]
    query = f"""
        SELECT r.* FROM (VALUES (ARRAY(SELECT generate_series(1, 200)){", %s::float8[]" * 4}))
          AS input (ids, {", ".join(pools)}), {call} AS r"""
    ours, theirs = ([x for row in each.rows(query, columns) for x in row] for each in (py, sql))
    assert ours == [x and pytest.approx(x, rel=1e-14, abs=0) for x in theirs] != []
