"""The migrations as an extension: files for a server's disk, or a script for pg_tle."""

from rankstats.compiler.editions import SQL, Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.templates import template, text_array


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
    files = {f"{edition.schema}.control": "\n".join(control) + "\n"}
    for count, release in enumerate(PACKAGED.releases):
        starts = ["", *(f"{each.extension_version}--" for each in PACKAGED.releases[:count])]
        names = [f"{edition.schema}--{start}{release.extension_version}.sql" for start in starts]
        files |= dict.fromkeys(names, PACKAGED.migration(edition, release))
    return files


def pg_tle_script() -> str:
    """For the SQL edition, since pg_tle's extensions run without a superuser."""
    *earlier, newest = PACKAGED.releases
    text = template(
        "pg_tle",
        SQL,
        script=PACKAGED.migration(SQL, newest),
        description=description(SQL),
        extension_version=newest.extension_version,
        earlier_versions=text_array(each.extension_version for each in earlier),
    )
    return text + "\n"
