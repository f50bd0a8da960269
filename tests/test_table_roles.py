"""Keys, optional columns and the other roles, on functions of the test's own."""

import pytest

from rankstats.compiler.editions import EDITIONS, SQL
from rankstats.compiler.schema import compile_schema
from rankstats.errors import BadInputError, RankstatsError
from support import programs
from support.database import connect

IMPORTS = """
from math import nan
from typing import Annotated
from rankstats.errors import BadInputError
from rankstats.functions.kinds import Count, Ids, Whole
from rankstats.functions.roles import Flag, Key, KeyOf, Keys, Repeats, WithNulls, key_text
from rankstats.numerics.columns import sort_order
"""
SOURCE = """
Groups = Annotated[Keys, Key("ids", (400, 400), "Use fewer.", as_group_by=True)]
Players = Annotated[Keys, Key("players", (400, 400))]

class Totals(NamedTuple):
    id: Annotated[list[int], KeyOf("ids")]
    number: list[Whole]
    total: list[float]
    spread: list[float]

def sums(ids: Keys, vals: list[float]) -> tuple[list[float], list[float], int]:
    rows = sums_by_group(ids.numbers, [1.0] * len(vals), ids.size)
    return sums_by_group(ids.numbers, vals, ids.size), rows, ids.size

@declare(Table, cost=(1, 1))
def totals(ids: Groups, vals: list[Count], sds: WithNulls[Count] | None = None) -> Totals:
    added, rows, size = sums(ids, vals)
    spreads = [nan] * size if sds is None else sums_by_group(ids.numbers, sds, size)
    order: list[int] = []
    for i in range(size):
        order.append(size - 1 - i)
    shown = [added[i] if rows[i] > 0.0 else nan for i in order]
    return Totals(order, [float(i) for i in order], shown, [spreads[i] for i in order])

class Wins(NamedTuple):
    id: Annotated[list[int], KeyOf("firsts")]
    won: list[float]
    at_home: Whole

def shares(result: float, weight: float) -> tuple[float, float, bool]:
    return result * weight, (1.0 - result) * weight, weight > 0.0

@inline
def lost(result: float, weight: float) -> float:
    _, loss, counts = shares(result, weight)
    return loss if counts else 0.0

@declare(Table, cost=(1, 1))
def wins(firsts: Players, seconds: Players, results: list[float], repeats: Repeats,
         weights: list[Count] | None = None, home: list[Flag] | None = None) -> Wins:
    size = len(results)
    for i in [i for i in range(size) if firsts.numbers[i] == seconds.numbers[i]]:
        raise BadInputError(f'"{key_text(firsts, firsts.numbers[i])}" plays itself')
    counted = [repeats[i] * (1.0 if weights is None else weights[i]) for i in range(size)]
    first = [shares(results[i], counted[i])[0] for i in range(size)]
    second = [lost(results[i], counted[i]) for i in range(size)]
    won = [a + b for a, b in zip(sums_by_group(firsts.numbers, first, firsts.size),
                                 sums_by_group(seconds.numbers, second, firsts.size))]
    at_home = nan if home is None else sum(home[i] * repeats[i] for i in range(size))
    return Wins([i for i in range(firsts.size)], won, at_home)

class Extent(NamedTuple):
    '''How many.'''
    people: Whole
    items: Whole
    squares: float

@declare(Table, cost=(1, 1))
def extent(people: Annotated[Keys, Key("people")], items: Annotated[Keys, Key("items")],
           scores: WithNulls[float]) -> Extent:
    squares = sum(x * x for x in scores)
    return Extent(people.size, items.size, squares)

class Teams(NamedTuple):
    team: list[Whole]
    teams: Whole

@declare(Table, cost=(1, 1), name="extent")
def teams_of(ids: Ids, teams: Annotated[Keys, Key("teams")], a: list[float],
             b: list[float]) -> Teams:
    return Teams([float(each) for each in teams.numbers], teams.size)
"""


def skip_without_icu(database):
    if not database.rows("SELECT FROM pg_collation WHERE collname = 'en-x-icu'"):
        pytest.skip("this server has no ICU")


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    return programs.load(tmp_path_factory.mktemp("roles") / "roles.py", IMPORTS + SOURCE)


@pytest.fixture(scope="module", params=list(EDITIONS))
def compiled(request, server, loaded):
    with server.connect() as connection:
        connection.execute(f"CREATE DATABASE roles_{request.param}")
    database = connect(server.cluster.conninfo(f"roles_{request.param}", "postgres"), "compiled")
    with database.connection:
        programs.create(database, EDITIONS[request.param], loaded[1])
        yield database


def literal(column):
    kinds = {type(x) for x in column} - {type(None)}
    kind = {int: "int", str: "text", bool: "bool"}.get(next(iter(kinds), None), "float8")
    return f"'{{{','.join('NULL' if x is None else str(x) for x in column)}}}'::{kind}[]"


@pytest.fixture(params=[1, 200], ids=["short", "long"])
def times(request):
    return request.param


@pytest.fixture
def both(compiled, loaded):
    """The rows from SQL, which plain Python must give too."""

    def call(source, *columns, name=None):
        arguments = ", ".join("NULL" if each is None else literal(each) for each in columns)
        rows = compiled.rows(f"SELECT * FROM {name or source}({arguments})")
        assert getattr(loaded[0], source)(*columns) == rows
        return rows

    return call


def test_keys_as_group_by_has_them(both, times):
    ids, vals = ["b", None, "a", "b", "c"] * times, [1, 2, 4, 8, None] * times
    assert both("totals", ids, vals) == [
        (None, 3, 2 * times, None),
        ("c", 2, None, None),
        ("b", 1, 9 * times, None),
        ("a", 0, 4 * times, None),
    ]
    spreads = [row[3] for row in both("totals", ids, vals, [1, None, 2, 3, 4] * times)]
    assert spreads == [None, 0, 4 * times, 2 * times]
    assert both("totals", ids[:1] * times, [None] * times) == [("b", 0, None, None)]
    assert both("totals", [], []) == both("totals", ids, None) == []


def test_shared_keys_and_optional_columns(both, times):
    firsts, seconds = [30, 10, None, 5, 30] * times, [10, 20, 1, 6, 10] * times
    results, weights = [1, 0, 1, None, 1] * times, list(range(1, 5 * times + 1))
    assert both("wins", firsts, seconds, results) == [
        (10, 0, None),
        (20, times, None),
        (30, 2 * times, None),
    ]
    home = [True, False, True, True, None] * times
    assert both("wins", firsts, seconds, results, weights, home) == [
        (10, 0, times),
        (20, sum(weights[1::5]), times),
        (30, sum(weights[::5]), times),
    ]
    assert both("wins", [1] * times, [2] * times, [None] * times) == []


def test_ids_pass_beside_a_key(both, times):
    columns = [1, 2, 3, 4], ["y", "x", None, "w"], [0] * 4, [0, 0, 0, None]
    rows = both("teams_of", *(each * times for each in columns), name="extent")
    assert rows == [(1, 1, 2), (2, 0, 2), (3, None, None), (4, None, None)] * times


def test_one_composite(compiled, loaded, times):
    columns = [1, 2, 3, None] * times, ["a", "a", "b", "c"] * times, [0.5, 1.0, 8.0, 2.0] * times
    (row,) = compiled.rows(f"SELECT * FROM extent({', '.join(map(literal, columns))})")
    assert row == loaded[0].extent(*columns) == (3, 2, 65.25 * times)
    assert compiled.value("extent('{1}'::int[], '{a}'::text[], '{NULL}')::text") == "(1,1,)"
    assert compiled.value("extent('{}'::int[], '{}'::text[], '{}')") is None


@pytest.mark.parametrize(
    "key",
    [
        "ROW(i % 2, nullif(i % 3, 0))",
        "ROW(nullif(i % 2, 0), NULL)::pair",
        "(i % 3) / (1.0 + 0.00 * i)",
        "(ARRAY['a', 'B', 'c', NULL])[i % 4 + 1] COLLATE \"C\"",
        "(ARRAY['a', 'B', 'c', NULL])[i % 4 + 1] COLLATE \"en-x-icu\"",
        "jsonb_build_object('a', i % 3)",
    ],
)
def test_any_type_that_groups_is_a_key(compiled, key):
    if "icu" in key:
        skip_without_icu(compiled)
    compiled.run("DROP TYPE IF EXISTS pair; CREATE TYPE pair AS (a int, b text)")
    table = f"(SELECT {key} AS k, i FROM generate_series(1, 30) AS i) AS t"
    call = f"SELECT (totals(array_agg(k), array_agg(i))).* FROM {table}"
    ours = f"SELECT id::text, total FROM ({call}) AS r"
    expected = compiled.rows(
        f"SELECT k::text AS id, sum(i) FROM {table} GROUP BY k ORDER BY k DESC"
    )
    assert compiled.rows(ours) == expected


def test_the_first_keys_collation_does_not_merge_the_seconds(compiled):
    skip_without_icu(compiled)
    options = "provider = icu, locale = 'und-u-ks-level2', deterministic = false"
    compiled.run(f"CREATE COLLATION blind ({options})")
    blind, exact, numbers = (
        "'{a,A}'::text[] COLLATE blind",
        "'{x,X}'::text[]",
        "'{1,1.0}'::numeric[]",
    )
    for keys, sizes in {
        (blind, exact): (1, 2),
        (numbers, blind): (1, 1),
        (blind, numbers): (1, 1),
    }.items():
        assert compiled.rows(f"SELECT people, items FROM extent({', '.join(keys)}, '{{1,1}}')") == [
            sizes
        ]


MANY = "ARRAY(SELECT generate_series(1, {}))"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("wins('{a,é}'::text[], '{b,é}', '{1,1}')", 'wins: "é" plays itself'),
        ("wins('{0,7}'::int[], '{NULL,7}', '{1,1}')", 'wins: "7" plays itself'),
        ("wins('{1}'::int[], '{2,3}', '{1}')", "wins: the length of seconds is 2"),
        ("wins('{1}'::int[], '{2}', '{1}', home => '{t,f}')", "wins: the length of home is 2"),
        ("wins('{{1}}'::int[], '{2}', '{1}')", "wins: firsts has several dimensions"),
        ("wins('{1}'::int[], '{2}', '{1}', '{-1}')", "wins: weights is -1"),
        ("totals('{1}'::int[], '{1}', '{NaN}')", "totals: sds is NaN"),
        ("totals('{1}'::int[], '{1}', '{-1}')", "totals: sds is -1"),
        (f"totals({MANY.format(401)}, {MANY.format(401)})", "totals: the number of ids is 401"),
        (f"totals({MANY.format(5000)}, {MANY.format(5000)})", "totals: the first rows alone"),
    ],
)
def test_bad_input_is_named(compiled, call, message):
    assert compiled.refusal(call).message_primary.startswith(message)


def test_keys_on_rows_that_are_left_out_do_not_count_toward_the_limit(both):
    assert len(both("wins", list(range(5000)), [-1] * 5000, [1] + [None] * 4999)) == 2


def test_plain_python_names_a_key(loaded):
    with pytest.raises(BadInputError, match='wins: "x" plays itself'):
        loaded[0].wins(["a", "x"], ["b", "x"], [None, 1])


@pytest.mark.parametrize(
    "parameter", ["groups: list[int]", "k: Keys", "w: list[float] | None", "x: float | None = None"]
)
def test_an_argument_with_no_role_stops_the_build(tmp_path, parameter):
    source = (
        f"@declare(Table, cost=(1, 1))\ndef f(y: list[float], {parameter}) -> Column:\n return y"
    )
    _, declared = programs.load(tmp_path / "kernel.py", IMPORTS + source)
    with pytest.raises(RankstatsError, match=r"^kernel\.py:\d+: \w+ is not an id, a key"):
        compile_schema(SQL, declared)
