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

from rankstats.build.editions import EDITIONS, PLPYTHON
from rankstats.build.runtime.plpython import is_recent_scipy

from .cache import fetch_scipy
from .cluster import PORT, Cluster
from .connection import connected
from .installation import Installation, find_installation
from .installer import install

# Reads scipy's version without the time it takes to import it.
PYTHON_PROBE = """
CREATE EXTENSION plpython3u;
CREATE FUNCTION pg_temp.versions(OUT python text, OUT scipy text) LANGUAGE plpython3u AS $$
import sys
from importlib.metadata import distributions
found = [each.version for each in distributions(name="scipy")]
return "%d.%d" % sys.version_info[:2], found[0] if found else "0.0"
$$
"""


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


def provide_scipy(server: Server) -> None:
    with connected(server.dsn) as connection, connection.transaction(force_rollback=True):
        connection.execute(PYTHON_PROBE)
        ((python, scipy),) = connection.execute("SELECT * FROM pg_temp.versions()")
    if not is_recent_scipy(scipy):
        server.cluster.python_path.symlink_to(fetch_scipy(python))


def install_editions(server: Server) -> None:
    """Each edition that can run here. Where only the SQL edition can, it goes on the path."""
    installation = server.installation
    editions = [
        edition
        for edition in EDITIONS.values()
        if installation.major >= edition.oldest_major
        and (installation.has_plpython or not edition.needs_plpython)
    ] or [PLPYTHON]  # whose install says what is missing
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
    installation = find_installation(pg_config)
    with ExitStack() as stack:
        stack.enter_context(exiting_on(signal.SIGTERM))
        stack.enter_context(exiting_on(signal.SIGHUP))
        cluster = stack.enter_context(Cluster(installation))
        cluster.setup()
        cluster.start()
        server = Server(cluster)
        if installation.has_plpython:
            provide_scipy(server)
        if not empty:
            install_editions(server)
        yield server
