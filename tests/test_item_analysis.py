"""Awkward tests and awkward answers, for cronbach_alpha and item_analysis."""

import numpy as np
import pytest

from support.regions import close_to, flat

LISTWISE, PAIRWISE = "cronbach_alpha({}, 'listwise')", "cronbach_alpha({}, 'pairwise')"
ALPHA, ANALYSIS = "cronbach_alpha({})", "item_analysis({})"
each_call = pytest.mark.parametrize("call", [ALPHA, LISTWISE, PAIRWISE, ANALYSIS])


def arrays(table, kind="float8", people="{}", items="{}"):
    """The arguments for a table with a row for each person. NaN and None are NULL."""
    table = np.array(table, float)
    scores = ",".join("NULL" if np.isnan(x) else repr(x) for x in table.ravel().tolist())
    rows, width = f"FROM generate_series(0, {table.size - 1}) AS i", table.shape[1]
    keys = people.format(f"(i / {width})"), items.format(f"(i % {width})")
    return "".join(f"ARRAY(SELECT {key} {rows}), " for key in keys) + f"'{{{scores}}}'::{kind}[]"


def results(database, call, table, **options):
    return database.rows(f"SELECT * FROM {call.format(arrays(table, **options))}")


def sitting(people=60, items=5, missing=0.0):
    rng = np.random.default_rng(3)
    scores = np.round(rng.normal(rng.normal(3, 1, (people, 1)), 1, (people, items)))
    return np.where(rng.random(scores.shape) < missing, np.nan, scores)


def with_stray_item(table, answers):
    stray = np.full(len(table), np.nan)
    stray[: len(answers)] = answers
    return np.column_stack([table, stray])


@pytest.mark.parametrize("missing", [0, 0.1])
def test_an_item_that_is_keyed_backwards_stands_out(any_form, missing):
    table = sitting(missing=missing)
    table[:, 2] = 6 - table[:, 2]
    *_, item_rest, alpha_without = zip(*results(any_form, ANALYSIS, table), strict=True)
    assert [each < 0 for each in item_rest] == [False, False, True, False, False]
    assert np.argmax(alpha_without) == 2


def test_alpha_without_an_item_is_the_pairwise_alpha_of_the_others(any_form):
    table = with_stray_item(sitting(40, 6, missing=0.7), [4])
    for item, *_, alpha in results(any_form, ANALYSIS, table):
        others = results(any_form, PAIRWISE, np.delete(table, item, 1))
        assert [alpha] == close_to(others[0][0], rel=1e-12)


def test_a_stray_item_is_named_and_does_not_cut_the_people(any_form):
    table = with_stray_item(sitting(), [1, 5, 3, 2, 4])
    error = any_form.refusal(ALPHA.format(arrays(table, items="'q' || {}")))
    assert error.message_primary == (
        'cronbach_alpha: only 5 of 60 people answered every item, and the least answered is "q5", '
        "with 5"
    )
    assert "cronbach_alpha(people, items, scores, 'pairwise')" in error.message_hint
    assert results(any_form, LISTWISE, table)[0][2:] == (5, 6, 55)
    assert results(any_form, PAIRWISE, table)[0][2:] == (60, 6, 0)


def test_half_may_be_dropped_and_absentees_do_not_count(any_form):
    table = np.vstack([with_stray_item(sitting(10), [1, 5, 3, 2, 4]), np.full((30, 6), np.nan)])
    assert results(any_form, ALPHA, table) == results(any_form, LISTWISE, table)
    assert results(any_form, ALPHA, table)[0][2:] == (5, 6, 35)
    assert results(any_form, PAIRWISE, table)[0][2:] == (10, 6, 30)


@pytest.mark.parametrize(
    ("table", "listwise", "pairwise"),
    [
        ([[0, 1]], (1, 2, 0), (1, 0, 0)),
        ([[0], [1]], (2, 1, 0), (2, 1, 0)),
        ([[0, None], [1, None], [None, 0], [None, 1]], (0, 2, 4), (4, 2, 0)),
        ([[0, 1], [1, 0]], (2, 2, 0), (2, 2, 0)),
        ([[0, 1], [1, None]], (1, 2, 1), (2, 1, 0)),
        ([[None, None]], (0, 0, 1), (0, 0, 1)),
    ],
    ids=["one person", "one item", "no overlap", "equal totals", "one left", "no scores"],
)
def test_alpha_is_null_when_it_cannot_be_known(any_form, table, listwise, pairwise):
    assert results(any_form, LISTWISE, table) == [(None, None, *listwise)]
    assert results(any_form, PAIRWISE, table) == [(None, None, *pairwise)]


def test_items_that_say_nothing_have_null_results(any_form):
    table = [[1, 2, 0.1, 7, None], [2, 1, 0.1, None, None], [3, 4, 0.1, None, None]]
    # The first two have variances of 1 and 7/3, and a covariance of 1.
    assert flat(results(any_form, ANALYSIS, table)) == close_to(
        [
            (0, 3, 2, 1, (3 / 7) ** 0.5, 0),
            (1, 3, 7 / 3, (7 / 3) ** 0.5, (3 / 7) ** 0.5, 0),
            (2, 3, 0.1, 0, None, 3 / 4),
            (3, 1, 7, None, None, 9 / 16),
            (4, 0, None, None, None, 9 / 16),
        ],
        abs=1e-15,
    )


@pytest.mark.parametrize("call", [ALPHA, PAIRWISE])
def test_items_that_agree_perfectly(any_form, call):
    ((alpha, sem, *_),) = results(any_form, call, [[person / 10] * 3 for person in range(1, 8)])
    assert 1 - 1e-14 < alpha <= 1  # so that true_score accepts it
    assert 0 <= sem < 1e-7


def test_covariances_that_cannot_all_be_true_stay_in_range(any_form):
    table = [[-9, -9], [9, 9], *[[0, None], [None, 0]] * 4]
    assert results(any_form, PAIRWISE, table) == [(1, 0, 10, 2, 0)]
    assert [row[4:] for row in results(any_form, ANALYSIS, table)] == [(1, None)] * 2


@pytest.mark.parametrize("kind", ["float8", "real"])
@pytest.mark.parametrize("offset", [0, 100])
@pytest.mark.parametrize("copies", [1, 50])
def test_totals_that_differ_by_rounding_have_no_alpha(any_form, kind, offset, copies):
    shares = offset + np.array([[0.1, 0.2, 0.7], [0.3, 0.3, 0.4], [0.6, 0.3, 0.1]] * copies)
    for call in (ALPHA, PAIRWISE):
        assert results(any_form, call, shares, kind=kind)[0][:2] == (None, None)
    table = np.column_stack([shares, np.arange(len(shares))])
    assert results(any_form, ANALYSIS, table, kind=kind)[3][4:] == (None, None)


@each_call
def test_reals_with_a_truly_small_spread_are_not_flattened(any_form, call):
    table = sitting(missing=0.05)
    plain, near_2_to_the_24 = (results(any_form, call, table + x, kind="real") for x in (0, 16e6))
    kept = slice(3, 6) if call is ANALYSIS else slice(0, 2)
    assert flat([row[kept] for row in near_2_to_the_24]) == pytest.approx(
        flat([row[kept] for row in plain]), rel=1e-12
    )


def test_totals_with_a_truly_small_spread_have_an_alpha(any_form):
    ((alpha, *_),) = results(any_form, ALPHA, [[0, 1024], [1024, 1]])
    assert alpha == pytest.approx(2 * (1 - 1024**2 - 1023**2), rel=1e-9)


def test_an_item_on_a_huge_scale_does_not_swamp_the_alpha_without_it(any_form):
    table = sitting()
    ((alpha, *_),) = results(any_form, ALPHA, table[:, 1:])
    table[:, 0] *= 1e6
    assert results(any_form, ANALYSIS, table)[0][5] == pytest.approx(alpha, rel=1e-8)


@each_call
def test_scores_of_any_size_give_numbers_or_null(any_form, call):
    rng = np.random.default_rng(5)
    sizes = [0, 5e-324, 1e-300, 1e-160, 1.0000000000000002e-150, 1e-150, 1e-20, 1, 1e100]
    for people in [3, 4] * 10 + [50] * 5:
        table = rng.choice(rng.choice(sizes, 3), (people, 3)) * rng.choice([-1, 1], (people, 3))
        table[0, 0] = rng.choice([np.nan, 0])
        assert all(x is None or not np.isnan(x) for x in flat(results(any_form, call, table)))


@each_call
def test_a_repeated_answer_is_named(any_form, call):
    answers = "ARRAY['Bo', 'Ann', 'Ann'], ARRAY[1, 2, 2], '{0,1,NULL}'"
    message = any_form.refusal(f"* FROM {call.format(answers)}").message_primary
    assert message.endswith(': person "Ann" has several rows for item "2", but must have one')


@each_call
def test_an_infinite_score_is_refused(any_form, call):
    error = any_form.refusal(f"* FROM {call.format(arrays([[0, np.inf]]))}")
    assert error.message_primary.startswith(f"{call.partition('(')[0]}: scores is Infinity")


def test_an_unknown_option_is_refused(db):
    error = db.refusal(f"cronbach_alpha({arrays(sitting(3))}, 'mean')")
    assert "listwise, pairwise" in error.message_primary


@each_call
@pytest.mark.parametrize(
    "keys",
    [
        {"people": "ROW({}, NULL::text)", "items": "ROW({}, NULL::int, 'x'::text)"},
        {"people": '{}::text COLLATE "C"', "items": '{}::text COLLATE "POSIX"'},
        {"people": "md5({}::text)::uuid", "items": "{} + 1700000000000000000"},
    ],
    ids=["records with a NULL", "two collations", "two types"],
)
def test_keys_of_any_type(any_form, call, keys):
    table = sitting(12, missing=0.05)
    typed, plain = (results(any_form, call, table, **each) for each in (keys, {}))
    first = int(call is ANALYSIS)
    assert flat([row[first:] for row in typed]) == close_to(
        [row[first:] for row in plain], rel=1e-12
    )


def spread_out(people, items, each):
    """Arrays a, b and c, in which each person answers a run of the items."""
    return f"""(SELECT array_agg(p) AS a, array_agg((p * {each} + i) % {items}) AS b,
                       array_agg((p % 7 + p * i % 5) / 6) AS c
                FROM generate_series(1, {people}) AS p, generate_series(1, {each}) AS i) AS s"""


def test_only_listwise_takes_over_a_thousand_items(any_form):
    for call in (PAIRWISE, ANALYSIS):
        error = any_form.refusal(f"* FROM {spread_out(2, 1001, 1001)}, {call.format('a, b, c')}")
        assert "items is 1001, but must be between 0 and 1000" in error.message_primary
    assert (
        any_form.value(f"items FROM {spread_out(2, 1001, 1001)}, cronbach_alpha(a, b, c)") == 1001
    )


@pytest.mark.parametrize(
    ("people", "items", "each"),
    [(2300, 32, 29), (7000, 300, 10), pytest.param(10_000, 1000, 10, marks=pytest.mark.slow)],
    ids=["dense", "sparse", "most items"],
)
@pytest.mark.once
def test_numpy_agrees_with_sql_over_several_blocks(py, sql, people, items, each):
    source = spread_out(people, items, each)
    query = f"SELECT r.* FROM {source}, item_analysis(a, b, c) AS r"
    rows = sql.rows(query)
    assert len(rows) == items
    assert None not in flat(rows)
    assert flat(py.rows(query)) == close_to(rows, rel=1e-11)
