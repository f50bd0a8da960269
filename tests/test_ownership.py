"""Whose schema it is: which are adopted, which are refused, and who may do what afterwards."""

import pytest

from rankstats.compiler.editions import PLPYTHON, SQL
from rankstats.install.installer import install
from support.commands import complaint, psql, rankstats, script, succeed
from support.database import as_role
from support.releases import attempt_upgrade, upgrade
from support.snapshots import definitions


def assert_refused(database, edition, reason):
    before = definitions(database)
    for command in ("install", "uninstall"):
        assert reason in complaint(command, "--edition", edition.name, database.dsn)
    for text in (script(edition), script(edition, "--down")):
        assert reason in database.error(text).message_primary
    assert reason in rankstats("status", database.dsn).stdout
    assert definitions(database) == before


@pytest.mark.parametrize("route", ["command", "psql"])
def test_an_empty_schema_of_ones_own_is_adopted(server, new_database, edition, db, route):
    database = new_database(edition)
    database.run(f"CREATE SCHEMA {edition.schema}")
    upgrade(server, database, edition, route)
    assert definitions(database) == definitions(db)


def test_a_schema_adopted_by_the_extension_belongs_to_it(server, new_database, edition, db):
    database, restored = new_database(edition), new_database(edition)
    database.run(f"CREATE SCHEMA {edition.schema}; CREATE EXTENSION {edition.schema} CASCADE")
    dump = succeed(server.installation.bindir / "pg_dump", database.dsn)
    assert psql(server, restored.dsn, "-f-", input=dump).returncode == 0
    assert definitions(database) == definitions(restored) == definitions(db)
    database.run(f"DROP EXTENSION {edition.schema}")
    assert definitions(database) == []


@pytest.mark.once
def test_a_schema_in_use_is_refused(new_database, edition):
    database = new_database(edition)
    database.run(f"CREATE SCHEMA {edition.schema} CREATE TABLE theirs ()")
    assert_refused(database, edition, "did not create it")


@pytest.mark.once
def test_another_roles_empty_schema_is_refused(new_database, edition):
    database = as_role(new_database(edition), "postgres")
    database.run(f"CREATE SCHEMA {edition.schema} AUTHORIZATION visitor")
    assert_refused(database, edition, "did not create it")


@pytest.mark.once
@pytest.mark.parametrize(
    "change", ["ALTER ROLE founder NOSUPERUSER", "ALTER SCHEMA rankstats OWNER TO visitor"]
)
def test_lost_ownership_is_named_and_its_fix_works(new_database, change):
    database = new_database()
    database.run("DROP ROLE IF EXISTS founder; CREATE ROLE founder SUPERUSER LOGIN")
    install(as_role(database, "founder").connection, PLPYTHON)
    database.run(change)
    assert_refused(database, PLPYTHON, "must be owned by a superuser")
    database.run(complaint("install", database.dsn).rpartition("superuser: ")[2])
    assert "up to date" in rankstats("install", database.dsn).stdout


def test_status_runs_no_function_that_an_ordinary_role_wrote(new_database):
    database = new_database(SQL)
    database.run("""
        CREATE SCHEMA rankstats;
        CREATE FUNCTION rankstats._schema_version() RETURNS int RETURN 1;
        CREATE FUNCTION rankstats._numpy_status() RETURNS text RETURN 'planted'""")
    superuser = as_role(database, "postgres")
    assert "owned by role tenant" in rankstats("status", superuser.dsn).stdout
    superuser.run("ALTER SCHEMA rankstats OWNER TO postgres")
    report = rankstats("status", superuser.dsn).stdout
    assert "version 1 installed" in report
    assert "planted" not in report


@pytest.mark.parametrize("edition", [SQL], ids=["sql"])
def test_only_the_owner_upgrades_and_stays_the_owner(server, old, edition, route, sql):
    refusal = attempt_upgrade(server, as_role(old, "visitor"), edition, route).stderr
    assert ("must be owner" if route == "extension" else "owned by role tenant") in refusal
    upgrade(server, as_role(old, "postgres"), edition, route)
    assert definitions(old) == definitions(sql)


@pytest.mark.once
def test_an_upgrade_keeps_what_was_revoked(server, old, edition, route):
    old.run("REVOKE EXECUTE ON FUNCTION binom_pmf FROM PUBLIC")
    upgrade(server, old, edition, route)
    assert as_role(old, "visitor").error("SELECT binom_pmf(1, 2, 1)").sqlstate == "42501"


def test_an_ordinary_role_may_use_everything_and_change_nothing(new_database, edition, db):
    database = new_database(edition)
    for kind in ("FUNCTIONS", "TYPES"):
        database.run(f"ALTER DEFAULT PRIVILEGES REVOKE ALL ON {kind} FROM PUBLIC")
    install(database.connection, edition)
    visitor = as_role(database, "visitor")
    withheld = """
        SELECT proname FROM pg_proc WHERE NOT has_function_privilege(oid, 'EXECUTE')
          AND pronamespace = %(schema)s::regnamespace
        UNION ALL SELECT typname FROM pg_type WHERE NOT has_type_privilege(oid, 'USAGE')"""
    assert visitor.rows(withheld, {"schema": edition.schema}) == []
    assert visitor.value("binom_interval(3, 10)") == db.value("binom_interval(3, 10)")
    for change in (
        "ALTER FUNCTION wilson_lower COST 1",
        "DROP FUNCTION binom_pmf",
        f"CREATE FUNCTION {edition.schema}.tscore(int) RETURNS int RETURN 1",
    ):
        assert visitor.error(change).sqlstate == "42501"
