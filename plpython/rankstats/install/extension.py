"""The migrations as an extension: files for a server's disk, or a script for pg_tle."""

from rankstats.compiler.editions import SQL, Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.templates import migration_part, text_array

# Every route is an empty step to this version and then one migration, so each is written once.
# PostgreSQL takes the shortest route, and one through an older package's files is longer.
HUB = "ANY"


def description(edition: Edition) -> str:
    return f"Statistically sound ranking and scoring ({edition.title})"


def extension_files(edition: Edition) -> dict[str, str]:
    control = [
        f"comment = '{description(edition)}'",
        f"default_version = '{PACKAGED.newest.extension_version}'",
        "encoding = 'UTF8'",
        # The script creates the real schema, which then belongs to the extension.
        "schema = pg_catalog",
        "relocatable = false",
        "requires = 'plpython3u'" if edition.needs_plpython else "superuser = false",
    ]
    scripts = {HUB: "", **{f"{x.extension_version}--{HUB}": "" for x in PACKAGED.releases[:-1]}}
    for release in PACKAGED.releases:
        versions = {"version": release.version, "extension_version": release.extension_version}
        guard = migration_part("no_downgrade", edition, **versions)
        script = f"{guard}\n{PACKAGED.migration(edition, release)}"
        scripts[f"{HUB}--{release.extension_version}"] = script
    return {
        f"{edition.schema}.control": "\n".join(control) + "\n",
        **{f"{edition.schema}--{step}.sql": text for step, text in scripts.items()},
    }


def pg_tle_script() -> str:
    """For the SQL edition, since pg_tle's extensions run without a superuser."""
    *earlier, newest = PACKAGED.releases
    text = migration_part(
        "pg_tle",
        SQL,
        script=PACKAGED.migration(SQL, newest),
        description=description(SQL),
        extension_version=newest.extension_version,
        earlier_versions=text_array(each.extension_version for each in earlier),
    )
    return text + "\n"
