"""The commands that hand the SQL to something else to run."""

import click

from rankstats.compiler.editions import EDITIONS, SQL, Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.errors import RankstatsError
from rankstats.harness.installation import PG_CONFIG_VARIABLE, Installation
from rankstats.install.extension import extension_files, pg_tle_script
from rankstats.install.uninstaller import uninstall_script

from .options import edition_option


@click.command()
@edition_option
@click.option(
    "--from",
    "installed",
    type=click.IntRange(min=0),
    default=0,
    metavar="VERSION",
    help="The schema version that the database has now. Nothing is printed for the newest.",
)
@click.option("--down", is_flag=True, help="Print the uninstall instead.")
@click.option("--pg-tle", is_flag=True, help="Install or upgrade as an extension, through pg_tle.")
def script(edition: Edition, installed: int, down: bool, pg_tle: bool) -> None:
    """Print one SQL statement that installs or upgrades, for another tool to run.

    It does nothing to a database that has this version or a later one.
    """
    newest = PACKAGED.newest
    if installed > newest.version:
        raise RankstatsError(f"--from is {installed}, but the newest version is {newest.version}")
    if pg_tle and edition != SQL:
        raise RankstatsError("pg_tle can install only the SQL edition. Add --edition sql.")
    if down:
        click.echo(uninstall_script(edition), nl=False)
    elif installed < newest.version:
        click.echo(pg_tle_script() if pg_tle else PACKAGED.migration(edition, newest), nl=False)


@click.command()
@click.option(
    "--pg-config",
    metavar="PATH",
    envvar=PG_CONFIG_VARIABLE,
    default="pg_config",
    show_default=True,
    help="The PostgreSQL installation to write into.",
)
def extension(pg_config: str) -> None:
    """Write the files that CREATE EXTENSION needs."""
    folder = Installation.at(pg_config).sharedir / "extension"
    for edition in EDITIONS.values():
        for name, text in extension_files(edition).items():
            try:
                (folder / name).write_text(text, encoding="utf-8")
                (folder / name).chmod(0o644)  # whatever the umask, the server must read it
            except OSError as error:
                raise RankstatsError(f"{error}. Run this as the owner of {folder}.") from None
            click.echo(folder / name)
