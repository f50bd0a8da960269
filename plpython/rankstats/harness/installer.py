"""Applying migrations to a database, and reading how far it has come."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rankstats.build.editions import PACKAGED, Edition, Sources
from rankstats.build.migrations import Migration, fragment, read_migrations
from rankstats.errors import RankstatsError

from .connection import Connection


@dataclass(frozen=True)
class State:
    version: int | None  # 0 when not installed; None when the schema is someone else's
    is_extension: bool


@contextmanager
def catalog_transaction(connection: Connection) -> Iterator[None]:
    with connection.transaction():
        # A snapshot from before a wait for the lock would miss what its holder installed.
        connection.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        connection.execute("SET LOCAL search_path = pg_catalog, pg_temp")
        yield


def read_state(connection: Connection, edition: Edition) -> State:
    if connection.info.server_version < edition.oldest_major * 10000:
        return State(0, is_extension=False)
    ((version,),) = connection.execute(fragment("installed_version", edition))
    query = "SELECT EXISTS (SELECT FROM pg_extension WHERE extname = %s)"
    ((is_extension,),) = connection.execute(query, [edition.schema])
    return State(version, is_extension)


def locked_version(
    connection: Connection, edition: Edition, migrations: list[Migration]
) -> tuple[int, bool]:
    """Waits for other installers, then gives the version and whether it is an extension."""
    connection.execute("SELECT pg_advisory_xact_lock(%s)", [edition.lock_key])
    state = read_state(connection, edition)
    if state.version is None:
        raise RankstatsError(
            f"schema {edition.schema} exists, and rankstats did not create it. It is left as it "
            "is; rename it to make room."
        )
    if state.version > len(migrations):
        raise RankstatsError(
            f"schema {edition.schema} is at version {state.version}, but this package knows "
            f"versions up to {len(migrations)}. Upgrade pg-rankstats."
        )
    return state.version, state.is_extension


def install(
    connection: Connection, edition: Edition, sources: Sources = PACKAGED
) -> list[Migration]:
    """Applies the pending migrations in one transaction, and returns them."""
    major = connection.info.server_version // 10000
    if major < edition.oldest_major:
        raise RankstatsError(
            f"the {edition.title} needs PostgreSQL {edition.oldest_major} or later, "
            f"and this server is {major}."
        )
    migrations = read_migrations(edition, sources)
    with catalog_transaction(connection):
        version, is_extension = locked_version(connection, edition, migrations)
        if is_extension:
            raise RankstatsError(
                f"{edition.schema} is installed as an extension. To upgrade it, run `rankstats "
                f"extension` on the server and then ALTER EXTENSION {edition.schema} UPDATE."
            )
        for migration in migrations[version:]:
            connection.execute(migration.text)
    return migrations[version:]
