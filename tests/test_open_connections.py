"""Connections that stay open through an upgrade hold version 1's inlined text in their caches."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from rankstats.compiler.editions import SQL
from rankstats.install.installer import install
from support.commands import rankstats
from support.database import as_role, connect
from support.releases import UPGRADE_ROUTES, install_first, statements_in, upgrade
from support.snapshots import corrupt_indexes, definitions

INDEXED = {
    "by_lower": "wilson_lower(up, total)",
    "by_upper": "wilson_upper(up, total, level)",
    "by_tscore": "tscore(up, total, level)",
    "by_average": "bayesian_average(up, total, 3, 10)",
    "by_heat": "hot_score(up, total, at)",
    "by_wrapper": "wrapper(up, total)",
}
TABLES = """
CREATE FUNCTION wrapper(up float8, total float8) RETURNS float8 IMMUTABLE LANGUAGE sql
  AS 'SELECT -{schema}.wilson_lower(up, total)';
CREATE DOMAIN heat AS float8 CHECK (hot_score(VALUE, 0, timestamptz 'epoch') >= 0);
CREATE TABLE posts (up float8, total float8, level float8, at timestamptz, checked heat)
  PARTITION BY RANGE (hot_score(up, total, at));
CREATE TABLE old_posts PARTITION OF posts FOR VALUES FROM (MINVALUE) TO (1000);
CREATE TABLE new_posts PARTITION OF posts DEFAULT;
"""
# The last three rows leave the inlined fast paths.
INSERT = """
INSERT INTO {table} SELECT up, total, level, now(), up FROM (
  VALUES (3, 10, 0.9), (0, 0, 0.9), (1e-120, 1, 0.9), (NULL, NULL, NULL)
) AS input (up, total, level)
"""


def insert(database):
    for table in ("posts", "new_posts"):
        database.run(INSERT.format(table=table))


def open_with_warm_caches(database):
    database.run(TABLES.format(schema=database.schema))
    for name, expression in INDEXED.items():
        database.run(f"CREATE INDEX {name} ON new_posts ({expression})")
    database.run("SET enable_seqscan = off")
    insert(database)
    assert unused_indexes(database) == []
    return database


def unused_indexes(database):
    return [
        name
        for name, expression in INDEXED.items()
        if name not in database.plan(f"SELECT FROM new_posts ORDER BY {expression} LIMIT 1")
    ]


@pytest.mark.parametrize("defer", [False, True], ids=["rebuilt", "deferred"])
@pytest.mark.parametrize("route", UPGRADE_ROUTES)
def test_it_keeps_inserting_and_using_its_indexes(server, new_database, edition, db, route, defer):
    database = new_database(edition)
    install_first(database, edition, as_extension=route == "extension")
    open_with_warm_caches(database)
    file = database.value("pg_relation_filenode('by_heat')")
    upgrade(server, database, edition, route, defer=defer)
    insert(database)
    assert unused_indexes(database) == []
    assert database.value("pg_relation_filenode('by_heat')") == file
    assert definitions(database) == definitions(db)


@pytest.mark.parametrize("route", UPGRADE_ROUTES)
def test_it_keeps_inserting_where_the_upgrade_may_not_touch_the_table(server, new_database, route):
    database = new_database(SQL)
    install_first(database, SQL, as_extension=route == "extension")
    owner = open_with_warm_caches(as_role(database, "postgres"))
    output = upgrade(server, database, SQL, route)
    assert "could not reload public.by_heat" in output
    insert(owner)
    assert owner.error("INSERT INTO new_posts VALUES (5, 1, 0.9, now())").sqlstate == "22023"

    for statement in statements_in(output):
        owner.run(statement)
    newcomer = as_role(database, "postgres")
    newcomer.run("SET enable_seqscan = off")
    assert unused_indexes(newcomer) == corrupt_indexes(newcomer) == []
    owner.run("DROP TABLE posts; DROP DOMAIN heat")
    assert "Removed" in rankstats("uninstall", "--edition", "sql", database.dsn).stdout


def test_the_upgrading_connection_rebuilds_with_the_new_code(first_version, edition):
    open_with_warm_caches(first_version)
    first_version.run("INSERT INTO posts VALUES (1e15 - 1, 1e15, 0.5, now())")  # an sd of noise
    score = "tscore(up, total, level) FROM posts WHERE up > 10"
    assert first_version.value(score) == 30
    install(first_version.connection, edition)
    assert first_version.value(score) == 50
    assert corrupt_indexes(as_role(first_version, "postgres")) == []


def test_a_busy_writer_carries_on(server, first_version, edition):
    writer = open_with_warm_caches(connect(first_version.dsn, edition.schema))
    upgraded = threading.Event()

    def keep_writing():
        while not upgraded.is_set():
            writer.run(INSERT.format(table="posts"))

    with ThreadPoolExecutor() as pool:
        writing = pool.submit(keep_writing)
        try:
            upgrade(server, first_version, edition, "command")
        finally:
            upgraded.set()
        writing.result()
    assert unused_indexes(writer) == []
    assert corrupt_indexes(as_role(first_version, "postgres")) == []
