"""One temporary PostgreSQL cluster: its folder, its processes and their end."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psycopg
import testing.postgresql
from psycopg.conninfo import make_conninfo

from rankstats.errors import RankstatsError

from .installation import Installation

PORT = 5432  # only names the socket file
BOOT_SECONDS = 60
LONGEST_SOCKET_PATH = 103  # on macOS; Linux allows four bytes more
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


def server_account() -> dict[str, Any]:
    """Popen's arguments for the account that runs the server, which refuses to be root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def check_temporary_folder() -> None:
    """The socket goes in a new folder there, which PostgreSQL and libpq read as a list."""
    folder = tempfile.gettempdir()
    if len(os.fsencode(f"{folder}/tmp12345678/.s.PGSQL.{PORT}")) > LONGEST_SOCKET_PATH:
        problem = "is too long for a socket's path"
    elif "," in folder:
        problem = "has a comma, which a socket's path cannot"
    else:
        return
    raise RankstatsError(f"the temporary folder {folder} {problem}. Set TMPDIR to another.")


class Cluster(testing.postgresql.Postgresql):  # type: ignore[misc]
    """Unlike its base class, works as root and opens no TCP port.

    With trust authentication and PL/Python, anyone who can connect can run code as the server.
    So the only way in is a socket in a folder that no other account can enter.
    """

    child_process: subprocess.Popen[bytes] | None

    def __init__(self, installation: Installation) -> None:
        self.installation = installation
        bindir = installation.bindir
        super().__init__(
            auto_start=0,
            port=PORT,
            initdb=str(bindir / "initdb"),
            postgres=str(bindir / "postgres"),
        )
        self.folder = Path(self.base_dir)

    def conninfo(self, dbname: str = "postgres", user: str = "postgres") -> str:
        # The empty values keep PGHOSTADDR and PGOPTIONS from redirecting or altering the session.
        return make_conninfo(
            host=str(self.folder), port=PORT, dbname=dbname, user=user, hostaddr="", options=""
        )

    def environment(self) -> dict[str, str]:
        # PL/Python finds its library through PATH, so the caller's virtualenv must not be on it.
        return {"PATH": f"{self.installation.bindir}:/usr/bin:/bin"}

    def spawn(self, command: list[str]) -> subprocess.Popen[bytes]:
        with (self.folder / f"{self.name}.log").open("ab") as log:
            try:
                self.child_process = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd=self.folder,
                    env=self.environment(),
                    start_new_session=True,  # a Ctrl-C meant for psql must not stop the server
                    **server_account(),
                )
            except PermissionError:
                raise RankstatsError(
                    f"the server's account cannot run {command[0]} in {self.folder}. "
                    "For root, that account is nobody, who must be able to reach both."
                ) from None
        return self.child_process

    def setup(self) -> None:
        if account := server_account():
            shutil.chown(self.folder, account["user"], account["group"])
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        options += ["--no-sync", "--data-checksums"]  # pg_upgrade needs checksums set alike
        initdb = self.spawn([self.initdb, *options, self.get_data_directory()])
        if initdb.wait():
            raise RankstatsError(f"initdb failed:\n{self.read_bootlog()}")
        self.child_process = None

    def get_server_commandline(self) -> list[str]:
        where = ["-D", self.get_data_directory(), "-k", str(self.folder), "-p", str(PORT)]
        return [self.postgres, *where, "-c", "listen_addresses=", "-c", "fsync=off"]

    def is_server_available(self) -> bool:
        try:
            psycopg.connect(self.conninfo()).close()
        except psycopg.OperationalError:
            return False
        return True

    def start(self) -> None:
        server = self.spawn(self.get_server_commandline())
        deadline = time.monotonic() + BOOT_SECONDS
        while not self.is_server_available():
            if server.poll() is not None or time.monotonic() > deadline:
                raise RankstatsError(f"the server did not start:\n{self.read_bootlog()}")
            time.sleep(0.01)

    def terminate(self, signal_number: int = signal.SIGQUIT) -> None:
        """By default an immediate shutdown, which ends even a backend that is stuck in Python."""
        if self.child_process is None or self._owner_pid != os.getpid():
            return
        with suppress(ProcessLookupError):
            os.killpg(self.child_process.pid, signal_number)
        self.child_process.wait()
        self.child_process = None

    def stop(self) -> None:
        # A second Ctrl-C waits until nothing is left behind.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            self.terminate()
            self.cleanup()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
