"""The rows of a user's query, checked for a picture."""

import math
import re
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from psycopg.postgres import types

from rankstats.compiler.editions import EDITIONS
from rankstats.errors import RankstatsError
from rankstats.install.connection import connected

EXTEND_PATH = "SELECT set_config('search_path', current_setting('search_path') || %s, true)"
NUMBER_TYPES = {types[name].oid for name in ("int2", "int4", "int8", "float4", "float8", "numeric")}
# What XML forbids, what a terminal would obey, and what reverses the text that follows.
UNPRINTABLE = re.compile(r"[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """On one line, with control characters as escapes."""
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], " ".join(text.split()))


@dataclass(frozen=True)
class Table:
    headings: list[str]  # of the numbers
    labels: list[str]
    numbers: list[list[float]]  # a row for each label; those with a NULL are left out


@dataclass(frozen=True)
class Result:
    """Values are PostgreSQL's own text: Python's types print otherwise, and hold less."""

    headings: list[str]
    types: list[int]
    rows: list[list[str | None]]

    def table(self, roles: Sequence[str]) -> Table:
        """The query must return a label, and then a number for each role."""
        if len(self.headings) != 1 + len(roles):
            raise RankstatsError(
                f"the query must return (label, {', '.join(roles)}), "
                f"but returns ({', '.join(self.headings)})"
            )
        return self.table_of({role: column for column, role in enumerate(roles, 1)})

    def table_of(self, columns: dict[str, int], may_be_null: Sequence[str] = ()) -> Table:
        """The columns are given by role. A NULL that is allowed becomes NaN."""
        needed = [column for role, column in columns.items() if role not in may_be_null]
        rows = [row for row in self.rows if all(row[column] is not None for column in needed)]
        if not rows:
            raise RankstatsError("the query returns no rows" + " without a NULL" * bool(self.rows))
        return Table(
            [self.headings[at].replace("?column?", role) for role, at in columns.items()],
            [row[0] or "" for row in rows],
            [[self.number(row, *each) for each in columns.items()] for row in rows],
        )

    def number(self, row: list[str | None], role: str, column: int) -> float:
        text = row[column]
        if text is None:
            return math.nan
        if self.types[column] not in NUMBER_TYPES or text == "NaN":
            raise RankstatsError(f"{role} is '{text}' for \"{row[0] or ''}\", but must be a number")
        is_real = self.types[column] == types["float4"].oid  # widened as for the functions
        return array("f" if is_real else "d", [float(text)])[0]


def run_read_only(dsn: str, query: str) -> Result:
    with connected(dsn) as connection:
        connection.read_only = True
        with connection.transaction(force_rollback=True):
            connection.execute(EXTEND_PATH, ["".join(f", {e.schema}" for e in EDITIONS.values())])
            # Prepared, so that it is one statement and cannot COMMIT and then write.
            cursor = connection.execute(query.encode(), prepare=True)
        columns, raw = cursor.description or [], cursor.pgresult
        assert raw is not None
        rows = [[raw.get_value(i, j) for j in range(raw.nfields)] for i in range(raw.ntuples)]
        return Result(
            [printable(column.name) for column in columns],
            [column.type_code for column in columns],
            [[None if x is None else printable(x.decode()) for x in row] for row in rows],
        )
