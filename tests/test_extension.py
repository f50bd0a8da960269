"""The extension's files: their size, and the routes that PostgreSQL picks through them."""

import pytest

from rankstats.compiler.releases.archive import PACKAGED
from rankstats.harness.installation import Installation
from rankstats.install.extension import HUB, extension_files
from support.releases import EARLIER, NEWEST, manifest_in_catalog


@pytest.mark.once
def test_each_migration_is_written_once(edition):
    migrations = sum(len(PACKAGED.migration(edition, each)) for each in PACKAGED.releases)
    files = extension_files(edition)
    assert sum(map(len, files.values())) < 1.05 * migrations
    assert len(files) == 2 * len(PACKAGED.releases) + 1


@pytest.fixture
def files_of_version_2(pg_config, edition):
    """They stay on a server's disk when a newer package writes its own."""
    folder = Installation.at(pg_config).sharedir / "extension"
    first, second = (PACKAGED.migration(edition, each) for each in PACKAGED.releases[:2])
    scripts = {"1": first, "0.2.0": second, "1--0.2.0": second}
    paths = {folder / f"{edition.schema}--{step}.sql": text for step, text in scripts.items()}
    for path, text in paths.items():
        path.write_text(text)
    yield
    for path in paths:
        path.unlink()


@pytest.mark.usefixtures("files_of_version_2")
def test_beside_older_files_only_the_newest_migration_runs(new_database, edition):
    database, newest = new_database(edition), NEWEST.extension_version
    query = "SELECT source, path FROM pg_extension_update_paths(%s) WHERE target = %s"
    paths = dict(database.rows(query, [edition.schema, newest]))
    for start in (each.extension_version for each in EARLIER):
        assert paths[start] == f"{start}--{HUB}--{newest}"
    database.run(f"CREATE EXTENSION {edition.schema} CASCADE")
    assert manifest_in_catalog(database) == PACKAGED.manifest(edition, NEWEST)


def test_it_updates_to_a_version_in_between_and_never_back(released, edition):
    database = released(edition, EARLIER[0], "extension")
    database.run(f"ALTER EXTENSION {edition.schema} UPDATE TO '{EARLIER[1].extension_version}'")
    assert manifest_in_catalog(database) == PACKAGED.manifest(edition, EARLIER[1])
    error = database.error(f"ALTER EXTENSION {edition.schema} UPDATE TO '1'")
    assert "cannot go back" in error.message_primary
