"""What happens to parallel arrays before and after a function on whole columns sees them.

NULL arrives as NaN, once `check_array` has refused any NaN of the user's own.
"""

from collections.abc import Callable
from math import isnan, nan
from typing import Any, TypeVar

from rankstats.errors import BadInputError
from rankstats.numerics.columns import (
    counts_by_group,
    indices,
    is_vectorised,
    may_hold_nan,
    sums_by_group,
)
from rankstats.numerics.directives import inline

from .declare import MAX_ROWS, Kind, checked
from .kinds import check_range, reject, reject_nan
from .text import format_number

Columns = tuple[list[float], ...]
Cell = TypeVar("Cell", float, int)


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
def if_given(column: Any, otherwise: Any, step: Callable[..., Any], arguments: Any) -> Any:
    if column is None:
        return otherwise
    return step(*arguments)


@inline
def or_lacks_number(has_nulls: bool, column: list[float]) -> bool:
    return has_nulls or may_hold_nan(column)


@inline
def or_lacks_key(has_nulls: bool, numbers: list[int]) -> bool:
    return has_nulls or -1 in numbers


@inline
def every_row(length: int, has_nulls: bool) -> list[int]:
    """Listed only if some may have to be left out."""
    return indices(length if has_nulls else 0)


@inline
def rows_with_number(rows: list[int], column: list[float]) -> list[int]:
    return [row for row in rows if not isnan(column[row])]


@inline
def rows_with_key(rows: list[int], numbers: list[int]) -> list[int]:
    return [row for row in rows if numbers[row] >= 0]


@inline
def only_rows(column: list[Cell], rows: list[int], has_nulls: bool) -> list[Cell]:
    return [column[row] for row in rows] if has_nulls else column


def with_nulls(column: list[float], rows: list[int], length: int) -> list[float]:
    """The inverse of `only_rows`."""
    if len(column) == length:
        return column
    values = sums_by_group(rows, column, length)
    counts = counts_by_group(rows, length)
    return [value if count > 0.0 else nan for value, count in zip(values, counts, strict=True)]


@inline
def checked_column(kind: Kind, name: str, column: list[float], others: Columns) -> Any:
    """Counts first, so that a sound column is not copied."""
    size = len(column)
    if sum(1.0 for i in range(size) if not kind.accepts(column[i], *row_of(others, i))) == 0.0:
        return column
    return [checked(kind, name, column[i], row_of(others, i)) for i in range(size)]


def or_null(kind: Kind) -> Kind:
    def accepts(value: float) -> bool:
        return isnan(value) or kind.accepts(value)

    return Kind(accepts, kind.settle)


def part(numbers: list[int], place: int, length: int) -> list[int]:
    """Of several columns that are end to end."""
    return [numbers[i] for i in range(place * length, (place + 1) * length)]


@inline
def times_used(sides: tuple[list[int], ...], size: int) -> list[float]:
    uses = counts_by_group(sides[0], size)
    if len(sides) == 1:
        return uses
    return [a + b for a, b in zip(uses, times_used(sides[1:], size), strict=True)]


@inline
def keys_in_use(sides: tuple[list[int], ...], size: int, may_be_fewer: bool) -> list[int]:
    uses = times_used(sides, size) if may_be_fewer else [1.0] * size
    return [key for key in range(size) if uses[key] > 0.0]


def renumbered(numbers: list[int], kept: list[int], size: int) -> list[int]:
    if len(kept) == size:
        return numbers
    places = sums_by_group(kept, [float(i) for i in range(len(kept))], size)
    return [int(places[each]) for each in numbers]


@inline
def check_keys(noun: str, size: int, with_numpy: float, without: float, hint: str) -> None:
    limit = with_numpy if is_vectorised() else without
    if size > limit:
        reject(f"the number of {noun}", size, f"between 0 and {limit}", hint)


def check_first_keys(noun: str, size: float, with_numpy: float, without: float, hint: str) -> None:
    if size > with_numpy:
        limits = (
            f"{with_numpy}"
            if with_numpy == without
            else f"{with_numpy} with numpy and {without} without"
        )
        raise BadInputError(
            f"the first rows alone have {size} {noun}, but the limit is {limits}", hint
        )
