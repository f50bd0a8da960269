"""The committed migrations, applied by hand, through `rankstats script` and as an extension."""

import pytest

from rankstats.compiler import schema
from rankstats.compiler.editions import PLPYTHON
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.generate import generated_files
from support.commands import complaint, psql, rankstats, script
from support.database import as_role
from support.releases import NEWEST, manifest_in_catalog
from support.snapshots import definitions

ROW_VERSIONS = "SELECT xmin::text FROM pg_proc UNION ALL SELECT xmin::text FROM pg_class"


@pytest.mark.once
def test_the_generated_files_are_current():
    """If this fails, run `make migrations`. It also checks released ones against their hashes."""
    files = generated_files(PACKAGED, schema.definitions)
    files[PACKAGED.listing_path()] = schema.listing()
    assert [path for path, text in files.items() if path.read_text(encoding="utf-8") != text] == []


def test_the_newest_manifest_is_what_the_catalog_holds(edition, db):
    assert manifest_in_catalog(db) == PACKAGED.manifest(edition, NEWEST)


@pytest.mark.once
def test_an_earlier_manifest_is_what_the_catalog_holds(released, edition, earlier):
    assert manifest_in_catalog(released(edition, earlier)) == PACKAGED.manifest(edition, earlier)


@pytest.mark.once
def test_the_files_in_order_are_a_complete_install(server, released, edition, earlier, db):
    database = released(edition, earlier)
    for release in PACKAGED.releases[earlier.version :]:
        result = psql(server, database.dsn, "-1f", PACKAGED.migration_path(edition, release))
        assert result.returncode == 0, result.stderr
    assert definitions(database) == definitions(db)


def test_the_script_installs_and_leaves_the_settings_alone(new_database, edition, db):
    database = new_database(edition)
    with database.connection.transaction():
        database.run("SET array_nulls = off")
        settings = database.rows("SHOW ALL")
        for _ in range(2):
            database.run(script(edition))
            assert set(settings) <= set(database.rows("SHOW ALL"))
    assert definitions(database) == definitions(db)


def test_the_script_replayed_by_any_role_changes_nothing(populated, edition):
    before = populated.rows(ROW_VERSIONS)
    populated.run(script(edition))
    as_role(populated, "visitor").run(script(edition))
    assert populated.rows(ROW_VERSIONS) == before


@pytest.mark.once
def test_the_script_from_a_version():
    assert script(PLPYTHON, "--from", "1") == script(PLPYTHON)
    assert script(PLPYTHON, "--from", NEWEST.version) == ""
    message = complaint("script", "--from", NEWEST.version + 1)
    assert f"newest version is {NEWEST.version}" in message


@pytest.mark.once
@pytest.mark.parametrize("options", [(), ("--down",)], ids=["up", "down"])
def test_the_script_has_nothing_that_tools_take_for_a_parameter(edition, options):
    text = script(edition, *options)
    assert text.isascii()
    assert [mark for mark in ("?", "${", "+goose") if mark in text] == []


def test_the_extension_is_the_same_and_drops_whole(new_database, edition, db):
    database = new_database(edition)
    database.run(f"CREATE EXTENSION {edition.schema} CASCADE")
    assert definitions(database) == definitions(db)
    assert "as an extension" in rankstats("status", database.dsn).stdout
    versions = database.column("SELECT extversion FROM pg_extension WHERE extname ~ 'rankstats'")
    assert versions == [f"0.{NEWEST.version}.0"]
    database.run(f"DROP EXTENSION {edition.schema}")
    assert definitions(database) == []


def test_a_plain_upgrade_of_an_extension_is_refused(released, edition, earlier):
    database = released(edition, earlier, "extension")
    before = definitions(database)
    assert "ALTER EXTENSION" in database.error(script(edition)).message_hint
    assert "ALTER EXTENSION" in complaint("install", "--edition", edition.name, database.dsn)
    assert definitions(database) == before


def test_an_extension_over_a_plain_install_is_refused(db):
    error = db.error(f"CREATE EXTENSION {db.schema}")
    assert "not as an extension" in error.message_primary
