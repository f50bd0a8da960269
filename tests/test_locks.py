"""The application stays up while an upgrade waits for its tables."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from rankstats.compiler.editions import PLPYTHON
from rankstats.install.installer import install
from support.commands import script, wait_until
from support.database import as_role, fresh_backend
from support.releases import FIRST, attempt_upgrade, to_be_locked, upgrade
from support.snapshots import corrupt_indexes, definitions

TABLES = """
CREATE TABLE posts (id serial PRIMARY KEY, up float8 DEFAULT 1);
CREATE INDEX ON posts (wilson_lower(up, 9), tscore(up, 0, 1));
CREATE TABLE replies (LIKE posts INCLUDING ALL);
INSERT INTO posts DEFAULT VALUES;

CREATE FUNCTION never_inlined(x float8) RETURNS float8 IMMUTABLE LANGUAGE plpgsql
  AS 'BEGIN RETURN {schema}.hot_score(x, 0, timestamptz ''epoch''); END';
CREATE TABLE bystander (x float8, score float8 GENERATED ALWAYS AS (wilson_lower(x, 9)) STORED);
CREATE INDEX ON bystander (norm_pdf(x), never_inlined(x));
"""
WAITS = "SELECT wait_event FROM pg_stat_activity WHERE datname = current_database()"


@pytest.fixture
def site(old):
    old.run(TABLES.format(schema=old.schema))
    if not to_be_locked(old):
        pytest.skip("these indexes need nothing of this upgrade")
    return old


@contextmanager
def open_transaction(database, query):
    """Like the application's other connections, it fails if it is held up for a second."""
    with fresh_backend(database) as other, other.connection.transaction():
        other.run(f"SET lock_timeout = '1s'; {query}")
        yield other


@contextmanager
def traffic(database, *queries):
    has_ended = threading.Event()

    def repeat(query):
        with fresh_backend(database) as client:
            client.run("SET lock_timeout = '1s'")
            while not has_ended.wait(0.02):
                client.run(query)

    with ThreadPoolExecutor() as pool:
        clients = [pool.submit(repeat, query) for query in queries]
        try:
            yield
        finally:
            has_ended.set()
        for client in clients:
            client.result()


def wait_for(database, *events):
    wait_until(lambda: set(events) & set(database.column(WAITS)))


def test_it_gives_way_and_then_gets_through(server, site, edition, route, db):
    assert to_be_locked(site) == ["public.posts", "public.replies"]
    with (
        ThreadPoolExecutor() as pool,
        traffic(site, "SELECT FROM posts WHERE id = 1", "INSERT INTO replies DEFAULT VALUES"),
        open_transaction(site, "INSERT INTO bystander VALUES (1)"),
    ):
        with open_transaction(site, "TABLE replies") as holder:
            pid = holder.connection.info.backend_pid
            upgrading = pool.submit(upgrade, server, site, edition, route)
            wait_for(site, "relation", "PgSleep")
            holder.run("UPDATE posts SET up = 2")  # a deadlock, unless the upgrade lets go
            wait_for(site, "PgSleep")
        assert f"public.replies is in use by process {pid} " in upgrading.result()
    assert site.column("SELECT up FROM posts") == [2]
    assert definitions(site) == definitions(db)
    assert corrupt_indexes(as_role(site, "postgres")) == []


@pytest.mark.once
def test_it_gives_up_with_nothing_changed(server, site, edition, route):
    before = definitions(site)
    with open_transaction(site, "TABLE replies"):
        result = attempt_upgrade(server, site, edition, route, lock_timeout="50ms")
    assert result.returncode != 0
    assert "nothing was changed, because public.replies is in use by process" in result.stderr
    assert definitions(site) == before


@pytest.mark.once
def test_it_completes_no_deadlock_with_a_transaction_that_was_waiting_already(released):
    """`waiter` looks for a deadlock a second into its wait, when the upgrade's has just begun."""
    site = released(PLPYTHON, FIRST)
    site.run(TABLES.format(schema=site.schema))
    with (
        fresh_backend(site) as upgrader,
        fresh_backend(site) as waiter,
        ThreadPoolExecutor() as pool,
    ):
        with open_transaction(site, "SELECT pg_advisory_xact_lock(1)") as holder:
            # This halts the upgrade at its last definition, just before it locks the tables.
            with open_transaction(site, "COMMENT ON FUNCTION _schema_version IS NULL"):
                upgrading = pool.submit(install, upgrader.connection, PLPYTHON)
                wait_for(site, "object")
                waiting = pool.submit(waiter.run, "TABLE replies; SELECT pg_advisory_xact_lock(1)")
                wait_for(site, "advisory")
                time.sleep(0.55)
            wait_for(site, "relation", "PgSleep")
            holder.run("TABLE posts")
        waiting.result()
        assert upgrading.result().previous_version == 1


def test_it_gives_way_to_the_readers_of_a_materialized_view(released):
    site = released(PLPYTHON, FIRST)
    site.run(
        "CREATE MATERIALIZED VIEW kept AS SELECT 1 AS x; CREATE INDEX ON kept (tscore(x, 0, 1))"
    )
    assert to_be_locked(site) == ["public.kept"]
    site.run("SET lock_timeout = '50ms'")
    with open_transaction(site, "TABLE kept"):
        assert "public.kept is in use" in site.error(script(PLPYTHON)).message_primary
    site.run(script(PLPYTHON))
    assert site.column("SHOW lock_timeout") == ["50ms"]


def test_with_nothing_to_do_it_takes_no_lock(db, edition):
    held = """
        SELECT locktype FROM pg_locks
        WHERE pid = pg_backend_pid() AND mode <> 'AccessShareLock' AND locktype <> 'virtualxid'"""
    with open_transaction(db, script(edition)) as hook:
        install(hook.connection, edition)
        assert hook.rows(held) == []
