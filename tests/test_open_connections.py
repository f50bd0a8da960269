"""Connections that stay open through an upgrade have the old inlined text in their caches."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from psycopg.errors import UndefinedFunction

from rankstats.compiler.editions import SQL
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.install.installer import install
from support.commands import rankstats
from support.database import as_role, connect
from support.releases import FIRST, statements_in, upgrade
from support.snapshots import corrupt_indexes, definitions

INDEXED = {
    "by_lower": "wilson_lower(up, total)",
    "by_upper": "wilson_upper(up, total, level)",
    "by_tscore": "tscore(up, total, level)",
    "by_average": "bayesian_average(up, total, 3, 10)",
    "by_heat": "hot_score(up, total, at)",
    "by_place": "rank_to_score(level + 1, 9)",
    "by_quantile": "norm_ppf(level)",
    "by_stars": "average_lower(level, 0.1, total, 0, 1)",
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
INLINED = """
    SELECT proname FROM pg_proc JOIN pg_language l ON l.oid = prolang
    WHERE pronamespace = %s::regnamespace AND lanname = 'sql' AND proconfig IS NULL
      AND NOT proretset AND proname !~ '^_'"""
STAND_INS = "SELECT proname, pg_get_functiondef(oid) FROM pg_proc WHERE proname ~ '^_v[0-9]'"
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
        with suppress(UndefinedFunction):  # in an earlier release
            database.run(f"CREATE INDEX {name} ON new_posts ({expression})")
    database.run("SET enable_seqscan = off")
    insert(database)
    assert unused_indexes(database) == []
    return database


def unused_indexes(database):
    return [
        name
        for name, expression in INDEXED.items()
        if database.value("to_regclass(%s)", [name])
        and name not in database.plan(f"SELECT FROM new_posts ORDER BY {expression} LIMIT 1")
    ]


@pytest.mark.once
def test_every_inlined_function_is_tried(released, edition, earlier):
    inlined = released(edition, earlier).column(INLINED, [edition.schema])
    assert set(inlined) <= {expression.partition("(")[0] for expression in INDEXED.values()}


@pytest.mark.parametrize("defer", [False, True], ids=["rebuilt", "deferred"])
def test_it_keeps_inserting_and_using_its_indexes(server, old, edition, db, route, defer):
    open_with_warm_caches(old)
    file = old.value("pg_relation_filenode('by_heat')")
    upgrade(server, old, edition, route, defer=defer)
    insert(old)
    assert unused_indexes(old) == []
    assert old.value("pg_relation_filenode('by_heat')") == file
    assert definitions(old) == definitions(db)


@pytest.mark.parametrize("edition", [SQL], ids=["sql"])
def test_it_keeps_inserting_where_the_upgrade_may_not_touch_the_table(server, old, edition, route):
    database, owner = old, open_with_warm_caches(as_role(old, "postgres"))
    output = upgrade(server, database, edition, route)
    for name in unused_indexes(owner):
        assert re.search(f"could not (reload|rebuild) public.{name}:", output)
    insert(owner)
    assert owner.error("INSERT INTO new_posts VALUES (5, 1, 0.9, now())").sqlstate == "22023"
    stand_ins = owner.rows(STAND_INS)
    called = {x for _, text in stand_ins for x in re.findall(r"rankstats_sql\.(_\w+)", text)}
    assert called == {name for name, _ in stand_ins}

    for statement in statements_in(output):
        owner.run(statement)
    newcomer = as_role(database, "postgres")
    newcomer.run("SET enable_seqscan = off")
    assert unused_indexes(newcomer) == corrupt_indexes(newcomer) == []
    owner.run("DROP TABLE posts; DROP DOMAIN heat")
    assert "Removed" in rankstats("uninstall", "--edition", "sql", database.dsn).stdout


@pytest.mark.once
def test_the_next_upgrade_drops_the_stand_ins(released):
    database = released(SQL, FIRST)
    open_with_warm_caches(as_role(database, "postgres"))
    database.run(PACKAGED.migration(SQL, PACKAGED.releases[1]))
    assert "_v1_checked_bound" in dict(database.rows(STAND_INS))
    install(database.connection, SQL)
    assert [name for name, _ in database.rows(STAND_INS) if name.startswith("_v1_")] == []


def test_the_upgrading_connection_rebuilds_with_the_new_code(released, edition):
    database = released(edition, FIRST)
    open_with_warm_caches(database)
    database.run("INSERT INTO posts VALUES (1e15 - 1, 1e15, 0.5, now())")  # an sd of noise
    score = "tscore(up, total, level) FROM posts WHERE up > 10"
    assert database.value(score) == 30
    install(database.connection, edition)
    assert database.value(score) == 50
    assert corrupt_indexes(as_role(database, "postgres")) == []


@pytest.mark.once
def test_a_busy_writer_carries_on(server, old, edition, route):
    writer = open_with_warm_caches(connect(old.dsn, edition.schema))
    upgraded = threading.Event()

    def keep_writing():
        while not upgraded.wait(0.001):
            writer.run(INSERT.format(table="posts"))

    with ThreadPoolExecutor() as pool:
        writing = pool.submit(keep_writing)
        try:
            upgrade(server, old, edition, route)
        finally:
            upgraded.set()
        writing.result()
    assert unused_indexes(writer) == []
    assert corrupt_indexes(as_role(old, "postgres")) == []
