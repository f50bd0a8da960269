"""The committed migrations, applied by hand and through `rankstats script`."""

import pytest

from rankstats.build.editions import EDITIONS, PACKAGED, PLPYTHON
from rankstats.build.generate import next_migration, release, released_migrations
from rankstats.build.migrations import read_migrations
from rankstats.errors import RankstatsError
from support import releases
from support.commands import complaint, psql, rankstats
from support.snapshots import definitions


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_migrations_match_the_sources(edition):
    """If this fails, run `make migrations`. It also checks released ones against their hashes."""
    unreleased = read_migrations(edition)[len(released_migrations(edition, PACKAGED)) :]
    assert "".join(each.text for each in unreleased) == (next_migration(edition, PACKAGED) or "")
    assert all(each.text.isascii() for each in unreleased)  # for databases in any encoding


def test_a_released_migration_is_frozen(tmp_path):
    sources = releases.copy_of_sources(tmp_path)
    release(sources)
    assert next_migration(PLPYTHON, sources) is None
    releases.edit(sources.migrations / "0001_initial.sql", "1 or 2", "one or two")
    with pytest.raises(RankstatsError, match=r"0001_initial\.sql is released"):
        next_migration(PLPYTHON, sources)


def test_psql_alone_is_a_complete_install(server, new_database, edition, db):
    database = new_database(edition)
    for migration in read_migrations(edition):
        assert psql(server, database.dsn, "-1", "-f", migration.path).returncode == 0
    assert definitions(database) == definitions(db)


def test_the_script_installs_and_leaves_the_search_path_alone(new_database, edition, db):
    database = new_database(edition)
    with database.connection.transaction():
        database.run(rankstats("script", "--edition", edition.name).stdout)
        assert database.column("SHOW search_path") == [f"public, {edition.schema}"]
    assert definitions(database) == definitions(db)


def test_the_script_from_a_version():
    newest = len(read_migrations(PLPYTHON))
    assert rankstats("script", "--from", newest).stdout == ""
    assert f"newest version is {newest}" in complaint("script", "--from", newest + 1)


def test_the_extension_is_the_same_and_drops_whole(new_database, edition, db):
    database = new_database(edition)
    database.run(f"CREATE EXTENSION {edition.schema} CASCADE")
    assert definitions(database) == definitions(db)
    assert "as an extension" in rankstats("status", database.dsn).stdout
    assert "ALTER EXTENSION" in complaint("install", "--edition", edition.name, database.dsn)
    database.run(f"DROP EXTENSION {edition.schema}")
    assert definitions(database) == []


def test_a_migration_applied_twice_is_refused(populated, edition):
    before = definitions(populated)
    assert populated.error(read_migrations(edition)[-1].text).sqlstate == "55000"
    assert definitions(populated) == before
