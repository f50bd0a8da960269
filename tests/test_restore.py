"""Users' indexes, generated columns and views, through pg_dump and pg_upgrade."""

import re
import signal

import pytest

from rankstats.compiler.editions import EDITIONS, OLDEST_MAJOR, SQL
from rankstats.errors import RankstatsError
from rankstats.harness import throwaway_server
from rankstats.harness.cache import NEWEST_MAJOR, fetch_postgresql
from rankstats.harness.cluster import Cluster
from rankstats.harness.installation import Installation
from support.commands import complaint, psql, rankstats, succeed
from support.database import as_role, connect
from support.installations import private_copy
from support.releases import EARLIER, install_release, upgrade
from support.snapshots import ROUTES, corrupt_indexes, definitions, populate, user_data


@pytest.mark.parametrize("style", ["plain", "parallel"])
def test_dump_and_restore(server, populated, new_database, edition, style, tmp_path):
    bindir, dump = server.installation.bindir, tmp_path / "dump"
    restored = new_database(edition)
    if style == "plain":
        succeed(bindir / "pg_dump", "-f", dump, populated.dsn)
        result = psql(server, restored.dsn, "-f", dump)
        assert (result.returncode, result.stderr) == (0, "")
    else:
        succeed(bindir / "pg_dump", "-Fd", "-j2", "-f", dump, populated.dsn)
        succeed(bindir / "pg_restore", "-j2", "--exit-on-error", "-d", restored.dsn, dump)
    assert user_data(restored) == user_data(populated)
    # Reading a definition back regroups its ANDs, so names, comments and grants are compared.
    assert [row[:3] for row in definitions(restored)] == [row[:3] for row in definitions(populated)]
    assert rankstats("status", restored.dsn).stdout == rankstats("status", populated.dsn).stdout


@pytest.mark.once
def test_grants_lost_in_a_restore_come_back_only_when_asked(
    server, new_database, edition, db, tmp_path
):
    bindir, dump, restored = server.installation.bindir, tmp_path / "dump", new_database(edition)
    succeed(bindir / "pg_dump", "-Fc", "-f", dump, db.dsn)
    for kind in ("FUNCTIONS", "TYPES"):
        restored.run(f"ALTER DEFAULT PRIVILEGES REVOKE ALL ON {kind} FROM PUBLIC")
    succeed(bindir / "pg_restore", "--no-acl", "-d", restored.dsn, dump)
    command = ("install", "--edition", edition.name, restored.dsn)
    call = f"SELECT ({edition.schema}.binom_interval(1, 2)).lower"
    visitor = as_role(restored, "visitor")

    assert rankstats(*command).returncode == 0
    assert visitor.error(call).sqlstate == "42501"
    assert "PUBLIC lacks USAGE ON SCHEMA" in rankstats("status", visitor.dsn).stdout
    assert "permission denied" in complaint(*command[:-1], "--restore-grants", visitor.dsn)

    assert rankstats(*command, "--restore-grants").returncode == 0
    assert visitor.rows(call) == db.rows(call)
    assert "lacks" not in rankstats("status", restored.dsn).stdout


def fetched(*majors):
    try:
        return [Installation.at(fetch_postgresql(major)) for major in majors]
    except RankstatsError:
        pytest.skip("two major versions could not be fetched")


@pytest.fixture
def two_majors(server):
    """Both fetched: a system's build may be too recent for the fetched newer major to read."""
    first, second = fetched(min(server.installation.major, NEWEST_MAJOR - 1), NEWEST_MAJOR)
    with private_copy(first) as older, private_copy(second) as newer:
        for pg_config in (older, newer):
            assert rankstats("extension", "--pg-config", pg_config).returncode == 0
        yield Installation.at(older), Installation.at(newer)


NORMAL_INDEX = """
    CREATE TABLE marks AS SELECT i / 100::float8 AS x FROM generate_series(-500, 500) AS i;
    CREATE INDEX ON marks (norm_cdf(x))"""


@pytest.mark.once
def test_an_upgrade_after_a_restore_from_15_keeps_the_series_for_erfc():
    """From PostgreSQL 16 on, a new install takes the server's own, which has other last digits."""
    older, newer = fetched(OLDEST_MAJOR, NEWEST_MAJOR)
    with (
        throwaway_server(older.pg_config, empty=True) as old,
        throwaway_server(newer.pg_config, empty=True) as new,
    ):
        source, restored = (connect(each.dsn, SQL.schema) for each in (old, new))
        install_release(source, SQL, EARLIER[-1])
        source.run(NORMAL_INDEX)
        dump = succeed(newer.bindir / "pg_dump", old.dsn)
        assert psql(new, new.dsn, "-f-", input=dump).returncode == 0
        upgrade(new, restored, SQL, "command")
        assert corrupt_indexes(connect(new.dsn, SQL.schema)) == []


def test_pg_upgrade(two_majors):
    older, newer = two_majors
    with throwaway_server(older.pg_config, empty=True) as old, Cluster(newer) as new:
        expected = {}
        for edition in EDITIONS.values():
            for route in ROUTES:
                name = f"{edition.name}_{route}"
                with old.connect() as connection:
                    connection.execute(f"CREATE DATABASE {name}")
                database = connect(old.cluster.conninfo(name), edition.schema)
                populate(database, edition, route)
                expected[name, edition.schema] = user_data(database)
                database.connection.close()
        earlier = connect(old.dsn, SQL.schema)
        install_release(earlier, SQL, EARLIER[-1], as_extension=True)
        earlier.run(NORMAL_INDEX)
        earlier.connection.close()
        old.cluster.terminate(signal.SIGINT)

        new.setup()
        folders = ["-d", old.cluster.get_data_directory(), "-D", new.get_data_directory()]
        command = [newer.bindir / "pg_upgrade", "-b", older.bindir, "-B", newer.bindir, *folders]
        status = new.spawn([*command, "-U", "postgres", "--no-sync"]).wait()
        logs = "".join(log.read_text() for log in new.folder.rglob("*.log"))
        assert status == 0, re.findall("(?:error:|ERROR|FATAL|terminated).*\n.*", logs)
        new.start()
        for (name, schema), data in expected.items():
            assert user_data(connect(new.conninfo(name), schema)) == data
        connect(new.conninfo("postgres"), SQL.schema).run(f"ALTER EXTENSION {SQL.schema} UPDATE")
        assert corrupt_indexes(connect(new.conninfo("postgres"), SQL.schema)) == []
