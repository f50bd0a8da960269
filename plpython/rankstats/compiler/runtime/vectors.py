"""Columns as numpy arrays. No single step here is long enough to hold up a cancel."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, special  # noqa: F401

from .server import allow_cancel

Vector = NDArray[Any]

BLOCK_ROWS = 8192  # a formula's temporaries then stay in the processor's cache
SORTED_AT_ONCE = 2_000_000
PANEL = 64  # rows of a matrix


def blocks(start: int, stop: int, size: int = BLOCK_ROWS) -> Iterator[slice]:
    for first in range(start, stop, size):
        allow_cancel()
        yield slice(first, min(first + size, stop))


def items_at(column: Any, places: Any) -> Any:
    """In a block of rows, a branch that is not taken may index anywhere."""
    return np.take(column if len(column) else np.zeros(1, column.dtype), places, mode="clip")


def kept_rows(values: Any, rows: slice, mask: Any) -> Vector:
    column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
    return column if mask is True else column[mask]


def fill(column: Vector, filled: int, values: Vector) -> int:
    column[filled : filled + len(values)] = values
    return filled + len(values)


def appended(column: Vector, value: float) -> Vector:
    """A view of the start of a longer array, which only this column can see."""
    size, room = len(column), column.base
    if room is None or len(room) <= size:
        room = np.concatenate([column, np.empty(size + 8, column.dtype)])
    room[size] = value
    return room[: size + 1]


def number_rows(rows_by_key: Vector, length: int) -> Vector:
    numbers = np.full(length + 1, -1)  # the marks that end the keys land in the last place
    numbers[rows_by_key] = np.cumsum(rows_by_key < 0)
    return numbers[:length]


def row_by_row(
    routine: Callable[..., Any], fields: int, rows: slice, mask: Any, *arguments: Any
) -> Vector:
    """An argument that all rows share comes in a list. Several fields give a column each."""
    size = rows.stop - rows.start
    results = np.zeros((fields, size) if fields else size)
    chosen = np.flatnonzero(np.broadcast_to(mask, size))
    if len(chosen):
        columns = [
            x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist()
            for x in arguments
        ]
        results.T[chosen] = list(map(routine, *columns))
    return results


def sort_vector(column: Vector) -> Vector:
    allow_cancel()
    if len(column) <= SORTED_AT_ONCE:
        return np.argsort(column)
    halves = np.split(np.argpartition(column, len(column) // 2), [len(column) // 2])
    return np.concatenate([half[sort_vector(column[half])] for half in halves])


def least_in_groups(groups: Vector, column: Vector, size: int) -> Vector:
    least = np.full(size, np.inf)
    for rows in blocks(0, len(groups)):
        np.minimum.at(least, groups[rows], column[rows])
    return least


def cholesky_by_blocks(factor: Vector) -> Vector:
    """In place. Only the lower triangle means anything."""
    size = len(factor)
    for panel in blocks(0, size, PANEL):
        done, rest = slice(0, panel.start), slice(panel.stop, size)
        factor[panel.start :, panel] -= factor[panel.start :, done] @ factor[panel, done].T
        factor[panel, panel] = corner = np.linalg.cholesky(factor[panel, panel])
        if panel.stop < size:
            factor[rest, panel] = linalg.solve_triangular(
                corner, factor[rest, panel].T, lower=True
            ).T
    return factor


def variances_by_blocks(diagonal: Vector, above: Vector, shares: Vector) -> Vector:
    size = len(diagonal)
    matrix = np.diag(diagonal)
    matrix += above.reshape(size, size).T
    lower, variances = cholesky_by_blocks(matrix), np.zeros(size)
    mean = linalg.solve_triangular(lower, shares, lower=True, check_finite=False)
    for panel in blocks(0, size, PANEL):
        before, rest = mean[: panel.start], slice(panel.start, size)
        units = np.eye(size - panel.start, panel.stop - panel.start)
        inverse = linalg.solve_triangular(lower[rest, rest], units, lower=True, check_finite=False)
        variances[panel] = before @ before + np.square(inverse - mean[rest, None]).sum(axis=0)
    return variances
