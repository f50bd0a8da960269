"""The rows of a user's query, checked for a picture."""

import math
from dataclasses import dataclass
from decimal import Decimal

from rankstats.compiler.editions import EDITIONS
from rankstats.errors import RankstatsError
from rankstats.install.connection import connected

EXTEND_PATH = "SELECT set_config('search_path', current_setting('search_path') || %s, true)"


@dataclass(frozen=True)
class Table:
    headings: list[str]
    labels: list[str]
    numbers: list[list[float]]  # a row for each label
    left_out: int  # rows with a NULL number


def run_read_only(dsn: str, query: str) -> tuple[list[str], list[tuple[object, ...]]]:
    with connected(dsn) as connection:
        connection.read_only = True
        with connection.transaction(force_rollback=True):
            connection.execute(EXTEND_PATH, ["".join(f", {e.schema}" for e in EDITIONS.values())])
            # Prepared, so that it is one statement and cannot COMMIT and then write.
            cursor = connection.execute(query.encode(), prepare=True)
            headings = [column.name for column in cursor.description or []]
            return headings, cursor.fetchall() if headings else []


def as_number(value: object, role: str, label: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal) or math.isnan(value):
        raise RankstatsError(f'{role} is {str(value)!r} for "{label}", but must be a number')
    return float(value)


def read_table(dsn: str, query: str, roles: tuple[str, ...]) -> Table:
    """The query must return a label, and then a number for each role."""
    headings, rows = run_read_only(dsn, query)
    if len(headings) != 1 + len(roles):
        raise RankstatsError(
            f"the query must return (label, {', '.join(roles)}), "
            f"but returns ({', '.join(headings)})"
        )
    labels, numbers = [], []
    for label, *values in rows:
        if None not in values:
            labels.append("" if label is None else " ".join(str(label).split()))
            numbers.append(
                [as_number(*each, labels[-1]) for each in zip(values, roles, strict=True)]
            )
    if not labels:
        raise RankstatsError("the query returns no rows" + " without a NULL" * bool(rows))
    return Table(headings, labels, numbers, len(rows) - len(labels))
