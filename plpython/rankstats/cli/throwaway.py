"""The commands that run, or fetch, a throwaway server."""

import sys

import click

from rankstats.compiler.editions import OLDEST_MAJOR
from rankstats.compiler.releases.templates import SQL_FOLDER
from rankstats.harness import throwaway_server
from rankstats.harness.cache import NEWEST_MAJOR, fetch_postgresql
from rankstats.harness.installation import PG_CONFIG_VARIABLE
from rankstats.harness.psql import run_psql

SERVER_PYTHONS = [f"3.{minor}" for minor in range(9, 15)]

pg_config_option = click.option(
    "--pg-config",
    metavar="PATH",
    help=f"The PostgreSQL to run. By default ${PG_CONFIG_VARIABLE}, else a local one with "
    "PL/Python, else one fetched from conda-forge.",
)


@click.command()
@pg_config_option
def demo(pg_config: str | None) -> None:
    """Run the examples on a throwaway server."""
    examples = sorted((SQL_FOLDER / "examples").glob("[0-9]*.sql"))
    options = ["--no-psqlrc", "--echo-all", "--set=ON_ERROR_STOP=1", "--pset=pager=off"]
    with throwaway_server(pg_config) as server:
        sys.exit(run_psql(server, [*options, *(f"--file={path}" for path in examples)]))


@click.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@pg_config_option
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def psql(pg_config: str | None, arguments: tuple[str, ...]) -> None:
    """Run psql on a throwaway server that has rankstats.

    ARGUMENTS go to psql, so -c, -f and \\copy work on your own files, and the exit status is
    psql's. The server and its data are gone afterwards.
    """
    with throwaway_server(pg_config) as server:
        sys.exit(run_psql(server, arguments))


@click.command()
@click.argument("major", type=click.IntRange(min=OLDEST_MAJOR), default=NEWEST_MAJOR)
@click.option(
    "--bare-python",
    type=click.Choice(SERVER_PYTHONS),
    help="A build on this Python, without numpy or scipy.",
)
def fetch(major: int, bare_python: str | None) -> None:
    """Fetch PostgreSQL for throwaway servers.

    Downloads that MAJOR version from conda-forge, with PL/Python and scipy, unless it is in the
    cache, and prints the path of its pg_config.
    """
    click.echo(fetch_postgresql(major, bare_python))
