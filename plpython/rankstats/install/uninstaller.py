"""Removing what the migrations created, and nothing else."""

from rankstats.compiler.editions import Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.templates import block, migration_part, text_array

from .connection import Connection
from .state import catalog_transaction, locked_state


def uninstall_script(edition: Edition) -> str:
    signatures = "\n".join(
        f"WHEN {release.version} THEN " + text_array(PACKAGED.manifest(edition, release), ",\n  ")
        for release in PACKAGED.releases
    )
    work = migration_part(
        "uninstall", edition, version=PACKAGED.newest.version, signatures=signatures
    )
    return block(edition, "uninstalls it", "state.version = 0", work)


def uninstall(connection: Connection, edition: Edition) -> bool:
    """Whether there was anything to remove."""
    with catalog_transaction(connection):
        state = locked_state(connection, edition)
        connection.execute(uninstall_script(edition))
    return state.version > 0
