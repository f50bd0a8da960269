"""A throwaway server with rankstats installed."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import psycopg

from rankstats.compiler.editions import EDITIONS
from rankstats.install.connection import connected
from rankstats.install.installer import install

from .cluster import PORT, Cluster, check_temporary_folder
from .installation import Installation, find_installation


@dataclass(frozen=True)
class Server:
    cluster: Cluster

    @property
    def dsn(self) -> str:
        """A libpq connection string, as the superuser."""
        return self.cluster.conninfo()

    @property
    def installation(self) -> Installation:
        return self.cluster.installation

    def connect(self, **options: Any) -> psycopg.Connection[Any]:
        """A psycopg connection, in autocommit unless `options` say otherwise."""
        return psycopg.connect(self.dsn, **{"autocommit": True, **options})

    def environment(self) -> dict[str, str]:
        """This process's environment, with libpq's variables pointing here and nowhere else."""
        others = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        ours = {"PGHOST": str(self.cluster.folder), "PGPORT": str(PORT)}
        return others | ours | {"PGUSER": "postgres", "PGDATABASE": "postgres"}


@contextmanager
def exiting_on(number: signal.Signals) -> Iterator[None]:
    """Makes a signal that would kill the process unwind it, so that `finally` blocks run."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(number) != signal.SIG_DFL:
        yield
        return
    signal.signal(number, lambda *_: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(number, signal.SIG_DFL)


def install_editions(server: Server) -> None:
    """Each edition that can run here. Where only the SQL edition can, it goes on the path."""
    has_plpython = server.installation.has_plpython
    editions = [each for each in EDITIONS.values() if has_plpython or not each.needs_plpython]
    with connected(server.dsn) as connection:
        for edition in editions:
            install(connection, edition)
        path = f'"$user", public, {editions[0].schema}'
        connection.execute(f"ALTER DATABASE postgres SET search_path = {path}")


@contextmanager
def throwaway_server(
    pg_config: str | os.PathLike[str] | None = None, *, empty: bool = False
) -> Iterator[Server]:
    """A real PostgreSQL that is gone, data and all, when the block ends.

    rankstats is installed and on the search_path, unless `empty` is true. `pg_config` names the
    installation; without it, one is found or fetched.
    """
    check_temporary_folder()
    installation = find_installation(pg_config)
    with ExitStack() as stack:
        stack.enter_context(exiting_on(signal.SIGTERM))
        stack.enter_context(exiting_on(signal.SIGHUP))
        cluster = stack.enter_context(Cluster(installation))
        cluster.setup()
        cluster.start()
        server = Server(cluster)
        if not empty:
            install_editions(server)
        yield server
