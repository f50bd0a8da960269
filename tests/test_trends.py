"""Trends, beyond their values."""

import math
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.database import fresh_backend
from support.manual import sql_with

PAGE = "recipes/live.md"
NOON = "timestamptz '2027-01-01 12:00+00'"


def test_any_order_of_arrival_gives_the_aggregates_trend(db):
    rng = random.Random(1)
    events = [(rng.uniform(-9e4, 0), rng.choice([None, 0, 1, rng.random()])) for _ in range(60)]
    expected = sum(weight * 2 ** (seconds / 3600) for seconds, weight in events if weight)
    when = f"{NOON} + %s * interval '1 s'"
    for order in (sorted(events), sorted(events, reverse=True), events):
        trend = None
        for event in order:
            trend = db.value(f"trend_add(%s, {when}, '1 hour', %s)", [trend, *event])
        count = db.value(f"trend_count(%s, {NOON}, '1 hour')", [trend])
        assert count == pytest.approx(expected, rel=1e-8)
        (*_, last) = db.map(f"trend({when % 'a'}, '1 hour', b) OVER (ORDER BY position)", order)
        assert last == trend


@pytest.mark.once
def test_a_million_events_keep_the_count(sql):
    count, exact = sql.rows(f"""
        SELECT trend_count(trend({NOON} - hours * interval '1 hour', '1 hour'), {NOON}, '1 hour'),
               sum(0.5 ^ hours)
        FROM (SELECT (hashint4(generate_series(1, 1000000)) / 2::float8 ^ 32 + 0.5) * 24 AS hours)
          AS events""")[0]
    assert count == pytest.approx(exact, rel=1e-6)


@pytest.mark.parametrize("kind", ["timestamp", "date"])
def test_a_time_without_a_zone_is_read_as_utc(db, kind):
    day = f"{kind} '1970-01-04', '1 day'"
    with db.connection.transaction(force_rollback=True):
        db.run("SET LOCAL TimeZone = 'Asia/Tokyo'")
        calls = f"trend_add(NULL, {day}), trend({day}), trend({day}, 1), trend_count(3, {day})"
        assert db.rows(f"SELECT {calls}") == [(3, 3, 3, 1)]


@pytest.mark.parametrize("weight", ["", ", 1"])
def test_the_aggregate_combines_across_workers_and_partitions(db, weight):
    """Each partition is summed apart, so there are parts to combine even if no worker starts."""
    query = f"SELECT trend(day, '1 day'{weight}) FROM events"
    with db.connection.transaction(force_rollback=True):
        db.run("""
            CREATE TABLE events (part int, day date) PARTITION BY LIST (part);
            CREATE TABLE no_events PARTITION OF events FOR VALUES IN (0);
            CREATE TABLE early PARTITION OF events FOR VALUES IN (1);
            CREATE TABLE late PARTITION OF events FOR VALUES IN (2);
            INSERT INTO events
            SELECT 1 + i % 2, date '1970-01-02' + i % 2 FROM generate_series(1, 10000) i;
            ANALYZE events;
            SET LOCAL enable_partitionwise_aggregate = on; SET LOCAL parallel_setup_cost = 0;
            SET LOCAL min_parallel_table_scan_size = 0""")
        plan = db.plan(query)
        assert "Gather" in plan
        assert "Partial Aggregate" in plan
        assert db.column(query) == [pytest.approx(math.log2(5000 * 2 + 5000 * 4), rel=1e-12)]


def test_the_top_is_read_from_the_index(db):
    with db.connection.transaction(force_rollback=True):
        db.run(sql_with(PAGE, "CREATE TABLE posts"))
        db.run("INSERT INTO posts SELECT i, '', i FROM generate_series(5, 3000) i; ANALYZE posts")
        plan = db.plan(sql_with(PAGE, "recent_views"))
    assert "Index Scan using posts_trending" in plan
    assert "Sort" not in plan


def test_concurrent_writers_lose_no_event(sql):
    def write(_):
        with fresh_backend(sql) as writer:
            for _ in range(50):
                writer.run(f"UPDATE busy SET heat = trend_add(heat, {NOON}, '1 hour')")

    sql.run("CREATE TABLE busy AS SELECT NULL::float8 AS heat")
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(write, range(4)))
        assert sql.value(f"trend_count(heat, {NOON}, '1 hour') FROM busy") == pytest.approx(200)
    finally:
        sql.run("DROP TABLE busy")


def test_another_half_life_is_named_as_the_cause(db):
    error = db.refusal(f"trend_count(trend_add(NULL, {NOON}, '1 hour'), {NOON}, '1 day')")
    assert "half_life" in error.message_hint


def test_a_half_life_under_a_second_is_refused(db):
    assert db.refusal("trend(now(), '0.5 s')").message_primary == (
        "trend: half_life is 0.5, but must be a finite number of seconds, at least 1"
    )
