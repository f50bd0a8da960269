"""The `rankstats` command."""

import click

from .database import install, status, uninstall
from .deployment import extension, script
from .plot import plot
from .throwaway import demo, fetch, psql


@click.group(commands=[demo, psql, fetch, install, status, uninstall, script, extension, plot])
@click.version_option(package_name="pg-rankstats")
def main() -> None:
    """Statistically sound ranking and scoring inside PostgreSQL.

    Start with `rankstats demo`, try your own files with `rankstats psql`, and then put the
    functions into your database with `rankstats install`.
    """
