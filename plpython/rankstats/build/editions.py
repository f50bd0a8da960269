"""The two editions, and where their sources and migrations live."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path


@dataclass(frozen=True)
class Edition:
    name: str
    title: str
    schema: str  # also the name of its extension
    oldest_major: int
    needs_plpython: bool
    migrations_folder: str
    lock_key: int = 0x72616E6B73746174  # "rankstat": the advisory lock that installers queue on


PLPYTHON = Edition("plpython", "PL/Python edition", "rankstats", 15, True, ".")
SQL = Edition("sql", "SQL edition", "rankstats_sql", 16, False, "sql_edition")
EDITIONS = {edition.name: edition for edition in (PLPYTHON, SQL)}


@dataclass(frozen=True)
class Sources:
    kernels: Path
    sql: Path
    migrations: Path


PACKAGED = Sources(
    *(Path(str(files(f"rankstats.{part}"))) for part in ("kernels", "sql", "migrations"))
)
