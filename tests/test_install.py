"""`rankstats install`, `status` and `uninstall`."""

import subprocess

import pytest

from rankstats.compiler.editions import PLPYTHON, SQL
from rankstats.compiler.releases.templates import LOCK_KEY
from rankstats.errors import RankstatsError
from rankstats.harness import throwaway_server
from rankstats.harness.installation import Installation
from rankstats.install.connection import conninfo_of
from rankstats.install.installer import install
from support.commands import RANKSTATS, complaint, environment, rankstats, script, wait_until
from support.database import connect
from support.installations import private_copy
from support.snapshots import definitions, user_data

PASSWORD = "hunter2"
WAITING = """
    SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
"""


def start_install(database, edition):
    command = [RANKSTATS, "install", "--edition", edition.name, database.dsn]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_install_twice_with_status(server, new_database, edition):
    database = new_database(edition)
    name, env = database.connection.info.dbname, environment(server, database)
    line = f"(schema {edition.schema}): "

    assert f"{line}not installed, version " in rankstats("status", env=env).stdout
    assert "Applied" in rankstats("install", "--edition", edition.name, env=env).stdout
    assert f"{line}version " in rankstats("status", name, env=env).stdout
    versions = database.rows("SELECT xmin::text FROM pg_proc ORDER BY oid")
    again = rankstats("install", "--edition", edition.name, env=env)
    assert (again.returncode, "Applied" in again.stdout) == (0, False)
    assert database.rows("SELECT xmin::text FROM pg_proc ORDER BY oid") == versions


@pytest.mark.once
def test_four_installs_at_once(new_database, edition, db):
    database = new_database(edition)
    name = database.connection.info.dbname
    database.run(f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    database.run("SELECT pg_advisory_lock(%s)", [LOCK_KEY])  # lines them up
    installs = [start_install(database, edition) for _ in range(4)]
    wait_until(lambda: len(database.rows(WAITING)) == 4)
    database.run("SELECT pg_advisory_unlock_all()")
    outputs = [each.communicate()[0] for each in installs]
    assert [each.returncode for each in installs] == [0] * 4
    assert sum("Applied" in output for output in outputs) == 1
    assert definitions(database) == definitions(db)


@pytest.mark.once
def test_an_install_killed_midway_leaves_nothing(server, new_database, edition):
    database = new_database(edition)
    with (
        connect(
            server.cluster.conninfo(database.connection.info.dbname), "public"
        ).connection as blocker,
        blocker.transaction(),
    ):
        blocker.execute("LOCK pg_aggregate IN SHARE MODE")  # halts it at the first aggregate
        installing = start_install(database, edition)
        wait_until(lambda: database.rows(WAITING))
        installing.kill()
        installing.communicate()
    database.run("SELECT pg_advisory_xact_lock(%s)", [LOCK_KEY])
    assert definitions(database) == []
    assert rankstats("install", "--edition", edition.name, database.dsn).returncode == 0


def test_no_superuser(new_database):
    database = new_database(SQL)
    message = complaint("install", database.dsn)
    assert "superuser" in message
    assert "--edition sql" in message
    assert database.value("to_regnamespace('rankstats')") is None


def test_no_plpython(server):
    with private_copy(server.installation) as pg_config:
        (Installation.at(pg_config).sharedir / "extension" / "plpython3u.control").unlink()
        with throwaway_server(pg_config, empty=True) as bare:
            message = complaint("install", bare.dsn)
    assert f"postgresql-plpython3-{server.installation.major}" in message
    assert "--edition sql" in message


@pytest.mark.once
def test_no_server(tmp_path):
    message = complaint("install", f"host={tmp_path}", f"password={PASSWORD}")
    assert "Check the server" in message
    assert PASSWORD not in message


@pytest.mark.once
def test_a_wrong_password(pg_config):
    with throwaway_server(pg_config, empty=True) as server, server.connect() as connection:
        connection.execute("ALTER ROLE postgres PASSWORD 'another'")
        (server.cluster.folder / "data" / "pg_hba.conf").write_text("local all all scram-sha-256")
        connection.execute("SELECT pg_reload_conf()")
        wait_until(lambda: not server.cluster.is_server_available())
        message = complaint("install", f"{server.dsn} password={PASSWORD}")
    assert "password authentication failed" in message
    assert PASSWORD not in message


@pytest.mark.once
@pytest.mark.parametrize(
    "dsn",
    [
        f"password=my {PASSWORD}",
        f"me:{PASSWORD}@localhost/db",
        f"postgresql://me:{PASSWORD}",
        f"postgresql://me:{PASSWORD}%zz@localhost/db",
        f"postgresql://me:a@{PASSWORD}@localhost/db",
        f"postgresql://me:{PASSWORD}/b@localhost/db",
    ],
)
def test_a_malformed_dsn_is_not_repeated(dsn):
    with pytest.raises(RankstatsError, match="malformed") as caught:
        conninfo_of(dsn)
    assert PASSWORD not in str(caught.value)


def test_uninstall_waits_for_dependents_to_go(populated, edition):
    command = ("uninstall", "--edition", edition.name, populated.dsn)
    populated.run(f"CREATE TABLE {edition.schema}.lodger (); CREATE TABLE kept (x rate_interval[])")
    data = user_data(populated)
    message = complaint(*command)
    for name in (
        "posts_by_upper",
        "column score",
        "view public.graded",
        "report",
        "lodger",
        "kept",
    ):
        assert name in message
    assert populated.error(script(edition, "--down")).message_detail in message
    assert user_data(populated) == data

    populated.run("DROP TABLE lodger, posts CASCADE; ALTER TABLE kept DROP x")
    assert "Removed" in rankstats(*command).stdout
    assert definitions(populated) == []
    assert populated.rows("TABLE kept") == []
    assert "not installed" in rankstats(*command).stdout


def test_the_down_script_uninstalls_and_can_be_repeated(populated, edition):
    populated.run("DROP TABLE posts CASCADE")
    for _ in range(2):
        populated.run(script(edition, "--down"))
        assert definitions(populated) == []
    assert populated.rows("SELECT FROM pg_extension WHERE extname = %s", [edition.schema]) == []


def test_a_newer_package_uninstalls_an_older_version(released, edition, earlier):
    database = released(edition, earlier)
    assert "Removed" in rankstats("uninstall", "--edition", edition.name, database.dsn).stdout
    assert definitions(database) == []


@pytest.mark.once
def test_an_older_package_changes_nothing(populated, edition):
    populated.run(
        f"CREATE OR REPLACE FUNCTION {edition.schema}._schema_version() RETURNS int RETURN 999"
    )
    before = definitions(populated)
    for command in ("install", "uninstall"):
        assert "Upgrade pg-rankstats" in complaint(
            command, "--edition", edition.name, populated.dsn
        )
    assert "Upgrade pg-rankstats" in populated.error(script(edition, "--down")).message_hint
    populated.run(script(edition))
    assert definitions(populated) == before


def test_installing_with_array_nulls_off(new_database, edition, db):
    database = new_database(edition)
    database.run("SET array_nulls = off")
    install(database.connection, edition)
    assert database.column("SHOW array_nulls") == ["off"]
    assert definitions(database) == definitions(db)
    ranks = "SELECT midrank(x) OVER (ORDER BY x) FROM (VALUES (1), (1), (2)) AS input (x)"
    assert database.column(ranks) == [1.5, 1.5, 3]


@pytest.mark.once
def test_the_editions_sit_side_by_side(new_database, sql):
    database = new_database(PLPYTHON)
    install(database.connection, PLPYTHON)
    install(database.connection, SQL)
    assert rankstats("status", database.dsn).stdout.count("not installed") == 0
    assert rankstats("uninstall", database.dsn).returncode == 0
    assert database.value("rankstats_sql.wilson_upper(1, 1)") == 1
