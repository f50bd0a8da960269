"""The example in sql/examples/shards, on three servers."""

import re

import pytest

from rankstats.compiler.editions import PLPYTHON
from rankstats.compiler.releases.templates import SQL_FOLDER
from rankstats.harness import throwaway_server
from support.commands import psql, wait_until
from support.database import connect
from support.regions import close_to, flat

EXAMPLE = SQL_FOLDER / "examples" / "shards"
ROWS = "SELECT i, i * 7919 % (i + 11), i + 10 FROM generate_series(1, 6000) AS i"
# Integer arithmetic on the shard would truncate the first two and overflow in the rest.
INLINED_FILTERS = [
    "wilson_upper(up, total) < 0.3",
    "bayesian_average(up, total, total, up) > 2000.5",
    "tscore(up + 2000000000, -total - 2000000000, total) > 1e7",
    "bayesian_average(up * 1000, total * 1000, 3, 10) > 2e6",
    "hot_score(up, total, timestamptz 'epoch') < -3",
]


@pytest.fixture(scope="module")
def shard_servers(pg_config):
    with throwaway_server(pg_config, empty=True) as a, throwaway_server(pg_config, empty=True) as b:
        yield a, b


def check_trends(coordinator, shards):
    """Each of 20 posts gets many rows, and `up` serves as their times."""
    events = "SELECT i % 20, i, 600 + i % 70 FROM generate_series(1, 600) AS i"
    coordinator.run("TRUNCATE posts, local")
    coordinator.run(f"INSERT INTO posts {events}; INSERT INTO local {events}")
    for shard in shards:
        shard.run("ANALYZE posts")
    coordinator.run("SET enable_partitionwise_aggregate = on")
    for call in (
        "trend(to_timestamp(up), '1 minute')",
        "trend(date 'epoch' + up, '9 days', total)",
    ):
        by_post = f"SELECT id, {call} FROM {{}} GROUP BY id"
        plan = coordinator.plan(by_post.format("posts"))
        assert len(re.findall(r"Remote SQL: .*\.trend\(.* GROUP BY", plan)) == 2
        for query in (by_post, f"SELECT {call} FROM {{}}"):
            sharded, local = (sorted(coordinator.rows(query.format(x))) for x in ("posts", "local"))
            assert flat(sharded) == close_to(local, rel=1e-13)
    assert "Partial Aggregate" in coordinator.plan(query.format("posts"))

    for condition in (
        "elo_expected(up, total) < 0.3",
        "trend_count(up, date 'epoch', '1 day') < 9",
    ):
        query = f"SELECT id FROM posts WHERE {condition}"
        assert re.search("Remote SQL: .* WHERE", coordinator.plan(query)), condition
    by_field = "SELECT id FROM posts WHERE (compare_rates(up, total, 1, 2)).p < 0.05"
    assert not re.search("Remote SQL: .* WHERE", coordinator.plan(by_field))

    for database in (*shards, coordinator):
        database.run("ALTER TABLE posts ADD heat float8")
    update = "UPDATE posts SET heat = trend_add(heat, date '1970-01-09', '1 day') WHERE id = 1"
    assert re.search(r"Remote SQL: UPDATE .*\.trend_add\(", coordinator.plan(update))
    coordinator.run(f"{update}; {update}")
    assert coordinator.value("DISTINCT heat FROM posts WHERE id = 1") == 9


def test_filter_and_sort_run_on_the_shards(server, shard_servers, new_database, edition):
    shards = []
    for shard_server in shard_servers:
        with shard_server.connect() as connection:
            connection.execute(f"CREATE DATABASE {edition.schema}")
        shard = connect(shard_server.cluster.conninfo(edition.schema), edition.schema)
        shard.run(f"CREATE EXTENSION {edition.schema} CASCADE")
        shard.run((EXAMPLE / "shard.sql").read_text())
        shards.append(shard)

    coordinator = new_database(PLPYTHON)  # postgres_fdw takes a superuser in either edition
    path = f"SET search_path = public, {edition.schema}"
    coordinator.run(f"CREATE EXTENSION {edition.schema} CASCADE; {path}")
    variables = {"extension": edition.schema, "dbname": edition.schema}
    variables |= {f"host_{i}": each.cluster.folder for i, each in enumerate(shard_servers)}
    options = [f"--set={name}={value}" for name, value in variables.items()]
    result = psql(server, coordinator.dsn, *options, "-c", path, "-f", EXAMPLE / "coordinator.sql")
    assert result.returncode == 0, result.stderr
    coordinator.run(f"INSERT INTO posts {ROWS}; CREATE TABLE local (id, up, total) AS {ROWS}")
    for shard in shards:
        shard.run("ANALYZE posts")

    remote = re.findall(r"Remote SQL: (.*)", coordinator.plan("TABLE top_posts"))
    mark = r"rankstats\.wilson_lower" if edition.needs_plpython else "sqrt"
    assert len(remote) == 2
    assert all(re.search(f"WHERE .*{mark}.* ORDER BY .*{mark}", query) for query in remote)
    on_one_server = "SELECT id, wilson_lower(up, total) FROM local ORDER BY 2 DESC LIMIT 20"
    assert coordinator.rows("TABLE top_posts") == coordinator.rows(on_one_server)

    for condition in INLINED_FILTERS:
        query = f"SELECT id FROM {{}} WHERE {condition} ORDER BY id"
        assert re.search("Remote SQL: .* WHERE", coordinator.plan(query.format("posts"))), condition
        assert coordinator.rows(query.format("posts")) == coordinator.rows(query.format("local"))
    assert "midrank" not in "".join(
        re.findall(
            "Remote SQL: .*", coordinator.plan("SELECT midrank(up) OVER (ORDER BY up) FROM posts")
        )
    )

    coordinator.run("SELECT postgres_fdw_disconnect_all()")  # which flushes the shards' statistics
    for shard in shards:
        wait_until(lambda shard=shard: shard.value("idx_scan FROM pg_stat_user_indexes") > 0)
    check_trends(coordinator, shards)
