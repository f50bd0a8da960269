"""A PostgreSQL installation on disk, and choosing one."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from glob import glob
from pathlib import Path

from rankstats.compiler.editions import OLDEST_MAJOR
from rankstats.errors import RankstatsError

from .cache import fetch_postgresql, fetched_pg_configs

PG_CONFIG_VARIABLE = "RANKSTATS_PG_CONFIG"
USUAL_PLACES = (
    "/usr/lib/postgresql/*/bin/pg_config",
    "/usr/pgsql-*/bin/pg_config",
    "/usr/local/pgsql/bin/pg_config",
)


@dataclass(frozen=True)
class Installation:
    major: int
    bindir: Path
    sharedir: Path

    @classmethod
    def at(cls, pg_config: str | os.PathLike[str]) -> "Installation":
        command = [pg_config, "--version", "--bindir", "--sharedir"]
        try:
            output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
            version, bindir, sharedir = output.splitlines()
            major = int(version.removeprefix("PostgreSQL ")[:2])
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise RankstatsError(f"{pg_config} is not a working pg_config: {error}") from None
        return cls(major, Path(bindir), Path(sharedir))

    @property
    def pg_config(self) -> Path:
        return self.bindir / "pg_config"

    @property
    def has_server(self) -> bool:
        return (self.bindir / "initdb").exists()

    @property
    def has_plpython(self) -> bool:
        return (self.sharedir / "extension" / "plpython3u.control").exists()


def local_pg_configs() -> list[str]:
    usual = [path for place in USUAL_PLACES for path in glob(place)]
    return [path for path in (shutil.which("pg_config"), *usual) if path]


def find_installation(pg_config: str | os.PathLike[str] | None = None) -> Installation:
    """The one named, else the newest on this machine that has PL/Python, else a fetched one."""
    if named := pg_config or os.environ.get(PG_CONFIG_VARIABLE):
        installation = Installation.at(named)
        if not installation.has_server:
            raise RankstatsError(f"{installation.bindir} has PostgreSQL's client but no server")
        return installation
    for candidates in (local_pg_configs(), fetched_pg_configs()):
        suitable = [
            each
            for each in map(Installation.at, candidates)
            if each.has_server and each.has_plpython and each.major >= OLDEST_MAJOR
        ]
        if suitable:
            return max(suitable, key=lambda each: each.major)
    return Installation.at(fetch_postgresql())
