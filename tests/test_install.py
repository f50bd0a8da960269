"""`rankstats install`, `status` and `uninstall`."""

import subprocess

import pytest

from rankstats.build.editions import PLPYTHON, SQL
from rankstats.errors import RankstatsError
from rankstats.harness import throwaway_server
from rankstats.harness.connection import conninfo_of
from rankstats.harness.installation import Installation
from rankstats.harness.installer import install
from support.catalog import public_functions
from support.commands import RANKSTATS, complaint, environment, rankstats, wait_until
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


def test_four_installs_at_once(new_database, edition, db):
    database = new_database(edition)
    name = database.connection.info.dbname
    database.run(f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    database.run("SELECT pg_advisory_lock(%s)", [edition.lock_key])  # lines them up
    installs = [start_install(database, edition) for _ in range(4)]
    wait_until(lambda: len(database.rows(WAITING)) == 4)
    database.run("SELECT pg_advisory_unlock_all()")
    outputs = [each.communicate()[0] for each in installs]
    assert [each.returncode for each in installs] == [0] * 4
    assert sum("Applied" in output for output in outputs) == 1
    assert definitions(database) == definitions(db)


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
    database.run("SELECT pg_advisory_xact_lock(%s)", [edition.lock_key])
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


def test_the_sql_edition_refuses_an_older_server(server, new_database):
    if server.installation.major >= SQL.oldest_major:
        pytest.skip("this server is new enough")
    database = new_database(SQL)
    assert "PostgreSQL 16 or later" in complaint("install", "--edition", "sql", database.dsn)
    script = rankstats("script", "--edition", "sql").stdout
    assert "PostgreSQL 16 or later" in database.error(script).message_primary


def test_no_server(tmp_path):
    message = complaint("install", f"host={tmp_path}", f"password={PASSWORD}")
    assert "Check the server" in message
    assert PASSWORD not in message


def test_a_wrong_password(pg_config):
    with throwaway_server(pg_config, empty=True) as server, server.connect() as connection:
        connection.execute("ALTER ROLE postgres PASSWORD 'another'")
        (server.cluster.folder / "data" / "pg_hba.conf").write_text("local all all scram-sha-256")
        connection.execute("SELECT pg_reload_conf()")
        wait_until(lambda: not server.cluster.is_server_available())
        message = complaint("install", f"{server.dsn} password={PASSWORD}")
    assert "password authentication failed" in message
    assert PASSWORD not in message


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


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_someone_elses_schema_is_refused(new_database, edition, command):
    database = new_database(edition)
    database.run(f"CREATE SCHEMA {edition.schema}")
    assert "did not create it" in complaint(command, "--edition", edition.name, database.dsn)
    script = rankstats("script", "--edition", edition.name).stdout
    assert "did not create it" in database.error(script).message_primary
    assert len(definitions(database)) == 1


def test_an_ordinary_role_cannot_pose_as_the_plpython_edition(server, new_database):
    """Or `status` would run that role's functions as a superuser."""
    database = new_database(SQL)
    database.run("CREATE SCHEMA rankstats")
    database.run("CREATE FUNCTION rankstats._schema_version() RETURNS int RETURN 1")
    as_superuser = server.cluster.conninfo(database.connection.info.dbname)
    assert "its schema name is taken" in rankstats("status", as_superuser).stdout


def test_an_ordinary_role_calls_everything_and_changes_nothing(server, new_database, edition):
    database = new_database(edition)
    for kind in ("FUNCTIONS", "TYPES"):
        database.run(f"ALTER DEFAULT PRIVILEGES REVOKE ALL ON {kind} FROM PUBLIC")
    install(database.connection, edition)
    dsn = server.cluster.conninfo(database.connection.info.dbname, "visitor")
    visitor = connect(dsn, edition.schema)
    for function in public_functions(database):
        for call in function.ordinary_calls():
            assert function.outcome(visitor, call) == function.outcome(database, call)
    for change in (
        "ALTER FUNCTION wilson_lower COST 1",
        "DROP FUNCTION binom_pmf",
        f"CREATE FUNCTION {edition.schema}.tscore(int) RETURNS int RETURN 1",
    ):
        assert visitor.error(change).sqlstate == "42501"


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
    assert user_data(populated) == data

    populated.run("DROP TABLE lodger, posts CASCADE; ALTER TABLE kept DROP x")
    assert "Removed" in rankstats(*command).stdout
    assert definitions(populated) == []
    assert populated.rows("TABLE kept") == []
    assert "not installed" in rankstats(*command).stdout


def test_the_editions_sit_side_by_side(new_database, sql):
    database = new_database(PLPYTHON)
    install(database.connection, PLPYTHON)
    install(database.connection, SQL)
    assert rankstats("status", database.dsn).stdout.count("not installed") == 0
    assert rankstats("uninstall", database.dsn).returncode == 0
    assert database.value("rankstats_sql.wilson_upper(1, 1)") == 1
