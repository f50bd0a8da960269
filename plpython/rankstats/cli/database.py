"""The commands that connect to a user's database."""

from functools import partial

import click

from rankstats.compiler.editions import Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.install import grants, installer, uninstaller
from rankstats.install.connection import connected
from rankstats.install.status import status_lines

from .options import edition_option

DSN_HELP = (
    "DSN is a database name, a postgresql:// URI or libpq's key=value pairs. Without it, PGHOST, "
    "PGDATABASE and libpq's other variables apply."
)
# Several words are joined, since the usage error for a stray one would print "password=...".
dsn_argument = click.argument(
    "dsn", nargs=-1, metavar="[DSN]", callback=lambda _context, _option, words: " ".join(words)
)


@click.command(epilog=DSN_HELP)
@edition_option
@click.option(
    "--defer-rebuilds",
    is_flag=True,
    help="Print the statements that rebuild stale indexes, and do not run them.",
)
@click.option(
    "--restore-grants", is_flag=True, help="Let every role call the functions again, if it cannot."
)
@dsn_argument
def install(edition: Edition, defer_rebuilds: bool, restore_grants: bool, dsn: str) -> None:
    """Install or upgrade rankstats in a database.

    It runs in one transaction, so a failure changes nothing. An upgrade rebuilds the indexes on
    functions whose results changed, which blocks their tables; `rankstats status` lists them. If
    one is in use it gives way, and keeps trying for a minute, or for lock_timeout if that is set.
    """
    newest = PACKAGED.newest
    with connected(dsn) as connection:
        if restore_grants:
            click.echo(f"Grants restored: {grants.restore_grants(connection, edition)}.")
        outcome = installer.install(
            connection,
            edition,
            defer_rebuilds=defer_rebuilds,
            on_wait=partial(click.echo, err=True),
        )
    if outcome.previous_version < newest.version:
        click.echo(f"Applied {PACKAGED.migration_path(edition, newest).name}")
    click.echo(f"Schema {edition.schema} is up to date (version {newest.version}).")
    for message in outcome.messages:
        click.echo(message)


@click.command(epilog=DSN_HELP)
@click.option(
    "--since",
    type=click.IntRange(min=1),
    metavar="VERSION",
    help="After an upgrade from that version, print every statement that refreshes what is stored.",
)
@dsn_argument
def status(since: int | None, dsn: str) -> None:
    """Show the versions, and what an upgrade would lock and rebuild."""
    with connected(dsn) as connection:
        click.echo("\n".join(status_lines(connection, since)))


@click.command(epilog=DSN_HELP)
@edition_option
@dsn_argument
def uninstall(edition: Edition, dsn: str) -> None:
    """Remove rankstats from a database.

    It refuses, and lists them, if any of your objects depend on it or live in its schema.
    """
    with connected(dsn) as connection:
        removed = uninstaller.uninstall(connection, edition)
    click.echo(f"Removed {edition.schema}." if removed else f"{edition.schema} is not installed.")
