"""The rules that hold for every function on whole columns."""

import math
import random
import sys
from dataclasses import replace

import pytest

from rankstats.functions.roles import Role
from support.columns import COLUMN_FUNCTIONS, CRONBACH_ALPHA, P_ADJUST, RANK_ESTIMATES, ROW_FOR_ROW
from support.regions import close_to, flat

ID_TYPES = {
    "smallint": "{}::smallint",
    "bigint": "{} + 1700000000000000000",
    "text": r"""CASE {0} WHEN 1 THEN 'NULL' WHEN 2 THEN '' ELSE '{{"é, \' || {0} END""",
    "uuid": "md5({}::text)::uuid",
    "date": "date '2025-01-01' + {}",
}

each_function = pytest.mark.parametrize("function", COLUMN_FUNCTIONS, ids=str)
each_row_for_row = pytest.mark.parametrize("function", ROW_FOR_ROW, ids=str)


def same_as(rows):
    assert rows
    return close_to(sorted(rows), rel=1e-12, abs=1e-12)


def results(database, query):
    return flat(sorted(database.rows(query)))


def test_no_function_is_left_out(db):
    query = """SELECT DISTINCT proname FROM pg_proc WHERE pronamespace = %s::regnamespace
               AND NOT starts_with(proname, '_') AND proargtypes[0]::regtype::text LIKE 'any%%'"""
    assert set(db.column(query, [db.schema])) - {"midrank"} == set(map(str, COLUMN_FUNCTIONS))


@pytest.mark.parametrize("kind", ID_TYPES)
@pytest.mark.parametrize("function", [x for x in COLUMN_FUNCTIONS if x.returned_key], ids=str)
def test_ids_come_back_in_their_type(any_form, function, kind):
    arrays, select = (
        function.arrays(key=ID_TYPES[kind]),
        f"pg_typeof({function.returned_key})::text",
    )
    assert set(any_form.column(function.query(arrays, select=select))) == {kind}
    numbers = dict(
        any_form.rows(f"SELECT {ID_TYPES[kind].format('i')}, i FROM generate_series(0, 24) i")
    )
    rows = [(numbers[id], *rest) for id, *rest in any_form.rows(function.query(arrays))]
    assert flat(sorted(rows)) == same_as(any_form.rows(function.query()))


@pytest.mark.parametrize(("people", "items"), [("uuid", "text"), ("text", "bigint")])
def test_people_and_items_may_differ_in_type(any_form, people, items):
    typed = ID_TYPES[people].format("((i - 1) / 4)"), ID_TYPES[items].format("(i % 4)")
    query = replace(CRONBACH_ALPHA, keys=typed).query()
    assert results(any_form, query) == same_as(any_form.rows(CRONBACH_ALPHA.query()))


@pytest.mark.parametrize("kind", ["smallint", "int", "bigint", "real", "numeric"])
@each_function
def test_any_numeric_type_goes_in(db, function, kind):
    typed, doubles = (function.arrays(number=f"{{}}::{each}") for each in (kind, "float8"))
    assert results(db, function.query(typed)) == same_as(db.rows(function.query(doubles)))


@each_function
def test_the_order_of_the_rows_changes_nothing(any_form, function):
    function = replace(function, numbers=("i % 37 / 999.0",)) if function is P_ADJUST else function
    expected = same_as(any_form.rows(function.query(function.arrays(60))))
    for order in ("-i", "md5(i::text)"):
        assert results(any_form, function.query(function.arrays(60, order=order))) == expected


@each_function
def test_arrays_need_not_start_at_1(any_form, function):
    def starting_at(first):
        return f"('[{first}:{first + 23}]=' || {{}}::text)::int[]"

    shifted = {i: starting_at((-5, 0, 7)[i % 3]) for i in function.positions}
    assert results(any_form, function.query(changed=shifted)) == same_as(
        any_form.rows(function.query())
    )


@each_function
def test_arrays_of_the_wrong_shape_are_refused(any_form, function):
    square = "ARRAY[{0}[:12], {0}[13:]]"
    changes = [{i: template} for i in function.positions for template in ("{}[2:]", square)]
    for changed in [*changes, dict.fromkeys(function.positions, square)]:
        error = any_form.error(function.query(changed=changed))
        assert error.sqlstate == "22023"
        assert error.message_primary.startswith(f"{function}: ")


@each_function
def test_null_or_empty_arrays_give_nothing(any_form, function):
    optional = function.layout.named(Role.OPTIONAL_COLUMN)
    nulls = [
        {i: "nullif({0}, {0})"}
        for i in function.positions
        if function.parameters[i] not in optional
    ]
    for changed in [*nulls, dict.fromkeys(function.positions, "{}[:0]")]:
        if not function.layout.has_rows:
            assert any_form.column(function.query(changed=changed, select="r IS NULL")) == [True]
        else:
            assert any_form.rows(function.query(changed=changed)) == []


@each_function
def test_nan_is_refused(any_form, function):
    for position in function.positions[len(function.keys) :]:
        error = any_form.error(
            function.query(changed={position: "{}[2:]::float8[] || 'NaN'::float8"})
        )
        assert error.sqlstate == "22023"
        assert error.message_primary.startswith(f"{function}: ")
        assert "NaN" in error.message_primary


@pytest.mark.parametrize("function", [x for x in COLUMN_FUNCTIONS if x.layout.required], ids=str)
def test_a_row_with_a_null_takes_no_part(any_form, function):
    expected = any_form.rows(function.query(function.arrays(where="i % 5 <> 1")))
    if function in (*ROW_FOR_ROW, RANK_ESTIMATES):
        expected += [(i, *[None] * (len(expected[0]) - 1)) for i in range(1, 25, 5)]
    for index, number in enumerate(function.numbers):
        if function.parameters[len(function.keys) + index] not in function.layout.required:
            continue
        numbers = list(function.numbers)
        numbers[index] = f"CASE WHEN i % 5 <> 1 THEN {number} END"
        assert results(any_form, replace(function, numbers=numbers).query()) == same_as(expected)


@each_row_for_row
def test_rows_that_are_all_null_come_back(any_form, function):
    rows = any_form.rows(function.query(function.arrays(3, number="NULL::float8")))
    assert [(id, set(rest)) for id, *rest in rows] == [(1, {None}), (2, {None}), (3, {None})]


@each_row_for_row
def test_repeated_and_null_ids_pass_through_in_order(any_form, function):
    keys = ("nullif(i % 3, 0)", *function.keys[1:])
    rows = any_form.rows(replace(function, keys=keys).query())
    assert rows == [(id % 3 or None, *rest) for id, *rest in any_form.rows(function.query())]
    assert [id for id, *_ in rows] == [1, 2, None] * 8


@each_function
def test_each_group_is_worked_out_alone(any_form, function):
    sizes = (24, 12, 40)
    together = function.query(" UNION ALL ".join(map(function.arrays, sizes)))
    alone = [row for size in sizes for row in any_form.rows(function.query(function.arrays(size)))]
    assert results(any_form, together) == same_as(alone)


@pytest.mark.parametrize("function", [x for x in COLUMN_FUNCTIONS if x.layout.has_rows], ids=str)
def test_the_call_in_a_select_list_gives_the_same_rows_and_starts_no_jit(db, function):
    arrays = ", ".join(f"array_agg({each})" for each in (*function.keys, *function.numbers))
    query = f"SELECT ({function}({arrays}{function.options})).* FROM generate_series(1, 24) AS i"
    assert db.rows(query) == db.rows(function.query())
    (plan,) = db.column(f"EXPLAIN (FORMAT JSON) {query} GROUP BY i % 2")[0]
    assert plan["Plan"]["Total Cost"] < 10_000  # JIT starts at 100,000


def test_every_double_comes_back_exactly(any_form):
    generator = random.Random(1)
    powers = [sign * 2.0**exponent for exponent in range(-1074, 1024) for sign in (1, -1)]
    edges = [math.nextafter(x, limit) for x in powers for limit in (0, x, 2 * x)]
    anything = [x * generator.uniform(1, 2) for x in powers for _ in range(8)]
    values = sorted({*edges, *anything, 0.0, math.inf, -math.inf, sys.float_info.max})
    near_one = [x for x in values if 1e-30 < abs(x) < 1e30]
    for column in (values, near_one, values[::1000]):
        assert any_form.column("SELECT value FROM normal_scores(%s::float8[])", [column]) == column


@pytest.mark.parametrize("rows", [3, 130])
@each_row_for_row
def test_nulls_come_back_whatever_array_nulls_is(any_form, function, rows):
    query = function.query(function.arrays(rows, number="CASE WHEN i <> 2 THEN {} END"))
    expected = any_form.rows(query)
    with any_form.connection.transaction():
        any_form.run("SET LOCAL array_nulls = off")
        assert any_form.rows(query) == expected
    assert set(expected[1][1:]) == {None}
