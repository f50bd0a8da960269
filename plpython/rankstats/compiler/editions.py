"""The two editions."""

from dataclasses import dataclass

OLDEST_MAJOR = 15


@dataclass(frozen=True)
class Edition:
    name: str
    title: str
    schema: str  # also the name of its extension
    needs_plpython: bool
    migrations_folder: str


PLPYTHON = Edition("plpython", "PL/Python edition", "rankstats", True, ".")
SQL = Edition("sql", "SQL edition", "rankstats_sql", False, "sql_edition")
EDITIONS = {edition.name: edition for edition in (PLPYTHON, SQL)}
