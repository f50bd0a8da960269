"""The aggregates in parallel plans and windows."""

import pytest

from specs.ranks import mode_score
from support.columns import PRIOR_ROWS, counter

PARALLEL = """
SET LOCAL parallel_setup_cost = 0; SET LOCAL parallel_tuple_cost = 0;
SET LOCAL min_parallel_table_scan_size = 0;
CREATE TABLE reviews AS
SELECT id % 1000 AS j, nullif(id % 4, 0) AS stars FROM generate_series(1, 100000) id;
ANALYZE reviews
"""


def test_rating_counts_refuses_levels_that_vary(db):
    error = db.refusal("rating_counts(1, n) FROM generate_series(4, 5) n")
    assert "the same in every row (4)" in error.message_primary


def test_a_parallel_plan(db):
    query = "SELECT rating_counts(stars, 4), min(rank_to_score(stars, 3)) FROM reviews"
    with db.connection.transaction(force_rollback=True):
        db.run(PARALLEL)
        assert "Partial Aggregate" in db.plan(query)
        assert db.rows(query) == [
            ([25000, 25000, 25000, 0], pytest.approx(float(mode_score(1, 3))))
        ]


@pytest.mark.parametrize("prior", PRIOR_ROWS)
def test_a_large_fit_in_a_parallel_plan(any_form, prior):
    query = f"SELECT ({prior}({PRIOR_ROWS[prior]})).* FROM reviews WHERE stars = 1"
    with any_form.connection.transaction(force_rollback=True):
        any_form.run(PARALLEL)
        assert "Gather" in any_form.plan(query)
        (in_parallel,) = any_form.rows(query)
        any_form.run("SET LOCAL max_parallel_workers_per_gather = 0")
        assert any_form.rows(query) == [in_parallel]
        assert None not in in_parallel


@pytest.mark.parametrize("prior", PRIOR_ROWS)
def test_a_prior_over_partitions(any_form, prior):
    call, source = f"{prior}({PRIOR_ROWS[prior]})", counter(60)
    by_group = dict(any_form.rows(f"SELECT j % 3, {call}::text FROM {source} GROUP BY 1"))
    by_window = any_form.rows(
        f"SELECT j % 3, ({call} OVER (PARTITION BY j % 3))::text FROM {source}"
    )
    assert sorted(by_window) == sorted([*by_group.items()] * 20)
    assert len(set(by_group.values())) == 3
