"""The `rankstats` command."""

import sys

import click

from .build.editions import EDITIONS, PACKAGED, Edition
from .build.extension import extension_files
from .build.migrations import read_migrations
from .errors import RankstatsError
from .harness import installer, throwaway_server, uninstaller
from .harness.cache import NEWEST_MAJOR, fetch_postgresql
from .harness.connection import connected
from .harness.installation import PG_CONFIG_VARIABLE, Installation
from .harness.psql import run_psql
from .harness.status import status_lines
from .plot_cli import plot

DSN_HELP = (
    "DSN is a database name, a postgresql:// URI or libpq's key=value pairs. Without it, PGHOST, "
    "PGDATABASE and libpq's other variables apply."
)
# Several words are joined, since the usage error for a stray one would print "password=...".
dsn_argument = click.argument(
    "dsn", nargs=-1, metavar="[DSN]", callback=lambda _context, _option, words: " ".join(words)
)
edition_option = click.option(
    "--edition",
    type=click.Choice(list(EDITIONS)),
    default="plpython",
    show_default=True,
    callback=lambda _context, _option, name: EDITIONS[name],
    help="sql needs no PL/Python and no superuser, and leaves out what needs scipy.",
)
pg_config_option = click.option(
    "--pg-config",
    metavar="PATH",
    help=f"The PostgreSQL to run. By default ${PG_CONFIG_VARIABLE}, else a local one with "
    "PL/Python, else one fetched from conda-forge.",
)


@click.group()
@click.version_option(package_name="pg-rankstats")
def main() -> None:
    """Statistically sound ranking and scoring inside PostgreSQL.

    Start with `rankstats demo`, try your own files with `rankstats psql`, and then put the
    functions into your database with `rankstats install`.
    """


main.add_command(plot)


@main.command()
@pg_config_option
def demo(pg_config: str | None) -> None:
    """Run the examples on a throwaway server."""
    examples = sorted((PACKAGED.sql / "examples").glob("[0-9]*.sql"))
    options = ["--no-psqlrc", "--echo-all", "--set=ON_ERROR_STOP=1", "--pset=pager=off"]
    with throwaway_server(pg_config) as server:
        sys.exit(run_psql(server, [*options, *(f"--file={path}" for path in examples)]))


@main.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@pg_config_option
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def psql(pg_config: str | None, arguments: tuple[str, ...]) -> None:
    """Run psql on a throwaway server that has rankstats.

    ARGUMENTS go to psql, so -c, -f and \\copy work on your own files, and the exit status is
    psql's. The server and its data are gone afterwards.
    """
    with throwaway_server(pg_config) as server:
        sys.exit(run_psql(server, arguments))


@main.command(epilog=DSN_HELP)
@edition_option
@dsn_argument
def install(edition: Edition, dsn: str) -> None:
    """Install or upgrade rankstats in a database.

    The pending migrations run in one transaction, so a failure changes nothing.
    """
    with connected(dsn) as connection:
        applied = installer.install(connection, edition)
    for migration in applied:
        click.echo(f"Applied {migration.path.name}")
    click.echo(f"Schema {edition.schema} is up to date (version {len(read_migrations(edition))}).")


@main.command(epilog=DSN_HELP)
@dsn_argument
def status(dsn: str) -> None:
    """Show the installed and the available versions."""
    with connected(dsn) as connection:
        click.echo("\n".join(status_lines(connection)))


@main.command(epilog=DSN_HELP)
@edition_option
@dsn_argument
def uninstall(edition: Edition, dsn: str) -> None:
    """Remove rankstats from a database.

    It refuses, and lists them, if any of your objects depend on it or live in its schema.
    """
    with connected(dsn) as connection:
        removed = uninstaller.uninstall(connection, edition)
    click.echo(f"Removed {edition.schema}." if removed else f"{edition.schema} is not installed.")


@main.command()
@edition_option
@click.option(
    "--from",
    "installed",
    type=click.IntRange(min=0),
    default=0,
    metavar="VERSION",
    help="The schema version that the database has now, if any.",
)
def script(edition: Edition, installed: int) -> None:
    """Print the migrations' SQL, for another tool to run."""
    migrations = read_migrations(edition)
    if installed > len(migrations):
        raise RankstatsError(f"--from is {installed}, but the newest version is {len(migrations)}")
    click.echo("".join(migration.text for migration in migrations[installed:]), nl=False)


@main.command()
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
        for name, text in extension_files(edition, read_migrations(edition)).items():
            try:
                (folder / name).write_text(text, encoding="utf-8")
                (folder / name).chmod(0o644)  # whatever the umask, the server must read it
            except OSError as error:
                raise RankstatsError(f"{error}. Run this as the owner of {folder}.") from None
            click.echo(folder / name)


@main.command()
@click.argument("major", type=click.IntRange(min=15), default=NEWEST_MAJOR)
def fetch(major: int) -> None:
    """Fetch PostgreSQL for throwaway servers.

    Downloads that MAJOR version from conda-forge, with PL/Python and scipy, unless it is in the
    cache, and prints the path of its pg_config.
    """
    click.echo(fetch_postgresql(major))
