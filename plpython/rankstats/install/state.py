"""How far a database has come."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rankstats.compiler.editions import OLDEST_MAJOR, Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.templates import LOCK_KEY, migration_part
from rankstats.errors import RankstatsError

from .connection import Connection


@dataclass(frozen=True)
class State:
    version: int  # 0 when not installed
    is_extension: bool
    problem: str | None  # why the schema is not ours to change, and the remedy


@contextmanager
def catalog_transaction(connection: Connection) -> Iterator[None]:
    major = connection.info.server_version // 10000
    if major < OLDEST_MAJOR:
        raise RankstatsError(
            f"rankstats needs PostgreSQL {OLDEST_MAJOR} or later, and this server is {major}."
        )
    with connection.transaction():
        # A snapshot from before a wait for the lock would miss what its holder installed.
        connection.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        connection.execute("SET LOCAL search_path = pg_catalog, pg_temp; SET LOCAL jit = off")
        yield


def read_state(connection: Connection, edition: Edition) -> State:
    query = (
        f"SELECT version, is_extension, problem, remedy FROM ({migration_part('state', edition)}) s"
    )
    ((version, is_extension, problem, remedy),) = connection.execute(query)
    return State(version or 0, is_extension, problem and f"{problem}. {remedy}")


def checked_state(connection: Connection, edition: Edition) -> State:
    """Refuses a schema that this package must not change."""
    state = read_state(connection, edition)
    if state.problem:
        raise RankstatsError(state.problem)
    if state.version > PACKAGED.newest.version:
        raise RankstatsError(
            f"schema {edition.schema} is at version {state.version}, but this package knows "
            f"versions up to {PACKAGED.newest.version}. Upgrade pg-rankstats."
        )
    return state


def locked_state(connection: Connection, edition: Edition) -> State:
    """The same, after waiting for other installers."""
    connection.execute("SELECT pg_advisory_xact_lock(%s)", [LOCK_KEY])
    return checked_state(connection, edition)
