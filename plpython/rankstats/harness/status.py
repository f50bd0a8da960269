"""What `rankstats status` reports."""

from rankstats.build.editions import EDITIONS, Edition
from rankstats.build.migrations import read_migrations

from .connection import Connection
from .installer import State, catalog_transaction, read_state


def describe(edition: Edition, state: State) -> str:
    available = len(read_migrations(edition))
    if state.version is None:
        installed = "not installed (its schema name is taken)"
    elif state.version == 0:
        installed = "not installed"
    else:
        installed = f"version {state.version} installed" + " as an extension" * state.is_extension
    return f"{edition.title} (schema {edition.schema}): {installed}, version {available} available"


def status_lines(connection: Connection) -> list[str]:
    lines = []
    with catalog_transaction(connection):
        for edition in EDITIONS.values():
            state = read_state(connection, edition)
            lines.append(describe(edition, state))
            if state.version and edition.needs_plpython:
                ((problem,),) = connection.execute(f"SELECT {edition.schema}._scipy_problem()")
                lines.append(f"  scipy: {problem or 'ready'}")
    return lines
