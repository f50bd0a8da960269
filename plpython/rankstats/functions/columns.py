"""What happens to parallel arrays before and after a function on whole columns sees them.

NULL arrives as NaN, once `check_array` has refused any NaN of the user's own.
"""

from math import isnan, nan
from typing import Any

from rankstats.errors import BadInputError
from rankstats.numerics.columns import may_hold_nan, sums_by_group
from rankstats.numerics.directives import inline

from .declare import MAX_ROWS, Kind, checked
from .kinds import check_range, reject_nan
from .text import format_number

Columns = tuple[list[float], ...]


def check_array(
    name: str, dimensions: int, length: int, first_name: str, first_length: int
) -> None:
    if dimensions > 1:
        raise BadInputError(f"{name} has several dimensions, but must have one")
    check_range(f"the length of {name}", length, 0.0, MAX_ROWS)
    if length != first_length:
        raise BadInputError(
            f"the length of {name} is {format_number(length)}, "
            f"but must be that of {first_name} ({format_number(first_length)})"
        )


def reject_nan_in(name: str) -> None:
    reject_nan(name, nan)


@inline
def row_of(columns: Columns, row: int) -> tuple[float, ...]:
    return () if len(columns) == 0 else (columns[0][row], *row_of(columns[1:], row))


@inline
def has_null(row: tuple[float, ...]) -> bool:
    return isnan(row[0]) if len(row) == 1 else isnan(row[0]) or has_null(row[1:])


@inline
def may_hold_null(columns: Columns) -> bool:
    return len(columns) > 0 and (may_hold_nan(columns[0]) or may_hold_null(columns[1:]))


@inline
def complete_rows(columns: Columns, has_nulls: bool) -> list[int]:
    """Listed only if some row may not be."""
    size = len(columns[0]) if has_nulls else 0
    return [row for row in range(size) if not has_null(row_of(columns, row))]


@inline
def only_rows(column: list[float], rows: list[int], has_nulls: bool) -> list[float]:
    return [column[row] for row in rows] if has_nulls else column


def with_nulls(column: list[float], rows: list[int], length: int) -> list[float]:
    """The inverse of `only_rows`."""
    if len(column) == length:
        return column
    values = sums_by_group(rows, column, length)
    counts = sums_by_group(rows, [1.0] * len(rows), length)
    return [value if count > 0.0 else nan for value, count in zip(values, counts, strict=True)]


@inline
def checked_column(kind: Kind, name: str, column: list[float], others: Columns) -> Any:
    """Counts first, so that a sound column is not copied."""
    size = len(column)
    if sum(1.0 for i in range(size) if not kind.accepts(column[i], *row_of(others, i))) == 0.0:
        return column
    return [checked(kind, name, column[i], row_of(others, i)) for i in range(size)]
