"""Installing or upgrading over a connection."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from psycopg.errors import Diagnostic, LockNotAvailable

from rankstats.compiler.editions import Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.errors import RankstatsError

from .connection import Connection, explain
from .state import catalog_transaction, checked_state, locked_state


@dataclass(frozen=True)
class Outcome:
    previous_version: int
    messages: list[str]  # what an upgrade rebuilt, and what it leaves to the user


@contextmanager
def collected_notices(
    connection: Connection, on_wait: Callable[[str], None]
) -> Iterator[list[str]]:
    messages: list[str] = []

    def collect(notice: Diagnostic) -> None:
        is_wait = notice.sqlstate == LockNotAvailable.sqlstate
        (on_wait if is_wait else messages.append)(explain(notice))

    connection.execute("SET LOCAL client_min_messages = notice")
    connection.add_notice_handler(collect)
    try:
        yield messages
    finally:
        connection.remove_notice_handler(collect)


def install(
    connection: Connection,
    edition: Edition,
    *,
    defer_rebuilds: bool = False,
    on_wait: Callable[[str], None] = lambda _message: None,
) -> Outcome:
    """Brings the database to the newest version, in one transaction.

    `on_wait` is told at once of each table in use that holds it up.
    """
    with catalog_transaction(connection), collected_notices(connection, on_wait) as messages:
        state = checked_state(connection, edition)
        if state.version < PACKAGED.newest.version:
            state = locked_state(connection, edition)
        if state.version == PACKAGED.newest.version:
            return Outcome(state.version, [])
        if state.is_extension:
            raise RankstatsError(
                f"{edition.schema} is installed as an extension. To upgrade it, run `rankstats "
                f"extension` on the server and then ALTER EXTENSION {edition.schema} UPDATE, or "
                "with pg_tle run the output of `rankstats script --pg-tle`."
            )
        if defer_rebuilds:
            connection.execute("SET LOCAL rankstats.defer_rebuilds = on")
        connection.execute(PACKAGED.migration(edition, PACKAGED.newest))
    return Outcome(state.version, messages)
