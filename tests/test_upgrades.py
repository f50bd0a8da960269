"""Upgrades, on a second version that the real generator writes from edited sources."""

import threading
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from rankstats.build.extension import extension_files
from rankstats.build.migrations import read_migrations
from rankstats.harness.installer import install
from rankstats.harness.uninstaller import uninstall
from support import releases
from support.commands import complaint
from support.database import connect
from support.snapshots import USER_OBJECTS, definitions, user_data

REWORDED_CALL = "wilson_lower(1, 2, 0.9, 3)"


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    return releases.two_releases(tmp_path_factory.mktemp("releases"))


@pytest.fixture
def old(new_database, edition, versions):
    database = new_database(edition)
    install(database.connection, edition, versions[0])
    database.run(USER_OBJECTS)
    return database


@pytest.fixture
def old_extension(server, new_database, edition, versions):
    folder = server.installation.sharedir / "extension"
    originals = {path: path.read_text() for path in folder.glob("rankstats*")}
    for name, text in extension_files(edition, read_migrations(edition, versions[1])).items():
        (folder / name).write_text(text)
    database = new_database(edition)
    database.run(f"CREATE EXTENSION {edition.schema} VERSION '1' CASCADE")
    database.run(USER_OBJECTS)
    yield database
    for path in folder.glob("rankstats*"):
        path.unlink()
    for path, text in originals.items():
        path.write_text(text)


def test_the_second_migration_holds_only_what_changed(edition, versions):
    second = read_migrations(edition, versions[1])[1]
    assert second.path.name == "0002_second.sql"
    assert "one or two" in second.text
    assert "binom_logpmf" not in second.text


def test_every_path_ends_as_a_fresh_install(
    old, old_extension, new_database, edition, versions, tmp_path
):
    data = user_data(old)
    assert len(install(old.connection, edition, versions[1])) == 1
    old_extension.run(f"ALTER EXTENSION {edition.schema} UPDATE")
    new_extension = new_database(edition)
    new_extension.run(f"CREATE EXTENSION {edition.schema} CASCADE")

    squashed = releases.two_releases(tmp_path)[1]
    releases.start_afresh(squashed)
    fresh = new_database(edition)
    install(fresh.connection, edition, squashed)

    assert definitions(old) == definitions(old_extension) == definitions(new_extension)
    differing = set(definitions(old)) ^ set(definitions(fresh))
    assert {row[0] for row in differing} == {"_schema_version()"}
    assert user_data(old) == user_data(old_extension) == data


def test_a_busy_connection_carries_on_with_the_new_code(old, edition, versions):
    reader = connect(old.dsn, edition.schema)
    expected = reader.rows("SELECT sum(wilson_lower(up, total)) FROM posts")
    assert "1 or 2" in reader.refusal(REWORDED_CALL).message_primary
    upgraded = threading.Event()

    def keep_querying():
        while not upgraded.is_set():
            assert reader.rows("SELECT sum(wilson_lower(up, total)) FROM posts") == expected

    with ThreadPoolExecutor() as pool:
        querying = pool.submit(keep_querying)
        try:
            install(old.connection, edition, versions[1])
        finally:
            upgraded.set()
        querying.result()
    assert "one or two" in reader.refusal(REWORDED_CALL).message_primary


def test_a_failing_migration_leaves_the_previous_version_whole(old, edition, versions):
    old.run("CREATE VIEW holdout AS SELECT retired(1)")  # fails the migration's last statement
    before = definitions(old)
    with pytest.raises(psycopg.errors.DependentObjectsStillExist):
        install(old.connection, edition, versions[1])
    assert definitions(old) == before


def test_a_migration_out_of_order_is_refused(new_database, edition, versions):
    database = new_database(edition)
    error = database.error(read_migrations(edition, versions[1])[1].text)
    assert "is at version 0, so migration 2 does not apply" in error.message_primary
    assert definitions(database) == []


def test_a_migration_over_an_extension_is_refused(old_extension, edition, versions):
    before = definitions(old_extension)
    error = old_extension.error(read_migrations(edition, versions[1])[1].text)
    assert "ALTER EXTENSION" in error.message_hint
    assert definitions(old_extension) == before


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_an_older_package_is_refused(new_database, edition, command):
    database = new_database(edition)
    install(database.connection, edition)
    database.run(
        f"CREATE OR REPLACE FUNCTION {edition.schema}._schema_version() RETURNS int RETURN 999"
    )
    before = definitions(database)
    assert "Upgrade pg-rankstats" in complaint(command, "--edition", edition.name, database.dsn)
    assert definitions(database) == before


def test_a_newer_package_uninstalls_an_older_version(new_database, edition, versions):
    database = new_database(edition)
    install(database.connection, edition, versions[0])
    assert uninstall(database.connection, edition, versions[1])
    assert definitions(database) == []
