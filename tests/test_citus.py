"""The example in sql/examples/citus, on a coordinator and two workers, wherever there is Citus."""

import re
from contextlib import ExitStack

import pytest

from rankstats.compiler.releases.templates import SQL_FOLDER
from rankstats.harness.cluster import PORT
from rankstats.harness.installation import Installation
from support.database import connect, fresh_backend
from support.installations import server_preloading
from support.releases import attempt_upgrade, install_release, statements_in, to_be_locked, upgrade
from support.snapshots import corrupt_indexes, definitions

EXAMPLE = SQL_FOLDER / "examples" / "citus" / "posts.sql"
ROWS = "SELECT i % 8, i, i * 7919 % (i + 11), i + 10 FROM generate_series(1, 4000) AS i"
STARS = "rating_lower(ARRAY[up, 1, 2, 3, 4, 5, total])"
# Each query, and the function whose place is in question.
ON_WORKERS = {
    "SELECT id, beta_cdf(0.5, up + 1, total) FROM {} ORDER BY id": "beta_cdf",
    "SELECT id, poisson_interval(up, total) FROM {} ORDER BY id": "poisson_interval",
    "SELECT id, beta_posterior(up, total, 2, 3) FROM {} ORDER BY id": "beta_posterior",
    "SELECT forum, beta_prior((up, total)) FROM {} GROUP BY 1 ORDER BY 1": "beta_prior",
    "SELECT id, midrank(up) OVER (PARTITION BY forum ORDER BY up) FROM {} ORDER BY id": "midrank",
    "SELECT rating_counts(1 + up % 5, 5) FROM {}": "rating_counts",
    "SELECT round(trend(to_timestamp(up), '1 minute', total)::numeric, 9) FROM {}": "trend",
}
PULLED_IN = {
    "SELECT id, midrank(up) OVER (ORDER BY up) FROM {} ORDER BY id": "midrank",
    "SELECT beta_prior((up, total)) FROM {}": "beta_prior",
    "SELECT r.* FROM (SELECT array_agg(id) AS ids, array_agg(up) AS ups FROM {}) AS s, "
    "score_rows(ids, ups) AS r ORDER BY id": "score_rows",
    "WITH p AS MATERIALIZED (SELECT forum, sum(up) AS k, sum(total) AS n FROM {} GROUP BY 1) "
    "SELECT (rank_rates(array_agg(forum), array_agg(k), array_agg(n))).* FROM p": "rank_rates",
}


@pytest.fixture
def nodes(pg_config, edition):
    """The coordinator's server, then a connection to it and to each worker."""
    with ExitStack() as stack:
        installation = Installation.at(pg_config)
        servers = [stack.enter_context(server_preloading(installation, "citus")) for _ in range(3)]
        for server in servers:
            with server.connect() as connection:
                connection.execute("CREATE EXTENSION citus")
        coordinator, *workers = [connect(each.dsn, edition.schema) for each in servers]
        hosts = [str(each.cluster.folder) for each in servers]
        coordinator.run("SELECT citus_set_coordinator_host(%s, %s)", [hosts[0], PORT])
        for host in hosts[1:]:
            coordinator.run("SELECT citus_add_node(%s, %s)", [host, PORT])
        for worker in workers:
            worker.run("SET citus.show_shards_for_app_name_prefixes = '*'")
            worker.run("SET citus.enable_ddl_propagation = off")  # to create amcheck there
        yield servers[0], coordinator, workers


def load_example(coordinator):
    for statement in EXAMPLE.read_text().split(";")[:-1]:  # Citus takes one at a time
        coordinator.run(statement)
    coordinator.run(f"INSERT INTO posts {ROWS}")
    coordinator.run(f"CREATE TABLE local (forum, id, up, total) AS {ROWS}")
    coordinator.run("ANALYZE posts")


def tasks(coordinator, query):
    """The queries that read shards."""
    return "".join(re.findall(r"Query: .* public\.posts_\d.*", coordinator.plan(query)))


def assert_top_posts_come_from_the_indexes(coordinator):
    assert "Index Scan using posts_by_score_" in coordinator.plan("TABLE top_posts")
    on_one_server = "SELECT id, wilson_lower(up, total) FROM local ORDER BY 2 DESC LIMIT 20"
    assert coordinator.rows("TABLE top_posts") == coordinator.rows(on_one_server)


def test_what_runs_where(nodes, edition):
    server, coordinator, _ = nodes
    upgrade(server, coordinator, edition, "command")
    load_example(coordinator)
    assert_top_posts_come_from_the_indexes(coordinator)
    for query, function in (ON_WORKERS | PULLED_IN).items():
        distributed = query.format("posts")
        assert coordinator.rows(distributed) == coordinator.rows(query.format("local")), query
        assert (f"{function}(" in tasks(coordinator, distributed)) == (query in ON_WORKERS), query


@pytest.mark.parametrize("defer", [False, True], ids=["rebuilt", "deferred"])
def test_an_upgrade_reaches_the_workers(nodes, edition, earlier, route, defer):
    server, coordinator, workers = nodes
    install_release(coordinator, edition, earlier, as_extension=route == "extension")
    load_example(coordinator)
    coordinator.run(f"CREATE INDEX posts_by_stars ON posts ({STARS})")
    assert_top_posts_come_from_the_indexes(coordinator)

    for table in to_be_locked(coordinator):
        with fresh_backend(coordinator) as reader, reader.connection.transaction():
            reader.run(f"TABLE {table}")
            result = attempt_upgrade(server, coordinator, edition, route, lock_timeout="50ms")
        assert f"because {table} is in use" in result.stderr
    output = upgrade(server, coordinator, edition, route, defer=defer)
    for statement in statements_in(output):
        coordinator.run(statement)
    coordinator.run("INSERT INTO posts SELECT i, 0, 0, 0 FROM generate_series(0, 7) AS i")
    assert_top_posts_come_from_the_indexes(coordinator)
    for worker in workers:
        assert [row[0] for row in definitions(worker)] == [r[0] for r in definitions(coordinator)]
        assert worker.value("count(*) FROM pg_class WHERE relname ~ '^posts_by_stars_'") == 2
        assert corrupt_indexes(worker) == []
        assert worker.value("rating_lower('{1,2,3,4,5,6}')") == coordinator.value(
            "rating_lower('{1,2,3,4,5,6}')"
        )
