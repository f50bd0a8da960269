"""Whole columns into Python and back. PL/Python's own arrays cost over a microsecond a number."""

import sys
from array import array
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from .lists import list_literal
from .server import allow_cancel, numpy_problem
from .vectors import vector_literal

Model = Callable[..., Any]

SD: dict[str, Any]

FEWEST_ROWS_FOR_NUMPY = 128  # below this, its cost per call outweighs its speed
ROWS_RETURNED_AT_ONCE = 131072  # PostgreSQL cannot be cancelled while it reads one array


def unpacked(sent: bytes) -> "array[float]":
    """From array_send: a header of 20 bytes, and then each number after 4 bytes of length."""
    numbers = bytearray(len(sent[20::12]) * 8)
    for byte in range(8):
        numbers[byte::8] = sent[24 + byte :: 12]
    column = array("d", numbers)
    if sys.byteorder == "little":
        column.byteswap()
    return column


def run_model(on_lists: Model, on_arrays: Model, columns: Sequence[Any], *scalars: Any) -> Any:
    if len(columns[0]) < FEWEST_ROWS_FOR_NUMPY or numpy_problem():
        return on_lists(*columns, *scalars)
    with np.errstate(all="ignore"):  # both arms of a branch run on every row
        return on_arrays(*map(np.frombuffer, columns), *scalars)


def as_literal(result: Any, rows: slice) -> Any:
    if isinstance(result, float):
        return result
    return (list_literal if isinstance(result, (list, array)) else vector_literal)(result[rows])


def result_blocks(results: Any) -> Iterator[list[Any]]:
    """Rows of (first, last, a piece of each column), counting from 0."""
    columns = results if isinstance(results, tuple) else (results,)
    for first in range(0, len(columns[0]), ROWS_RETURNED_AT_ONCE):
        if first:
            allow_cancel()
        rows = slice(first, min(first + ROWS_RETURNED_AT_ONCE, len(columns[0])))
        yield [first, rows.stop - 1, *(as_literal(each, rows) for each in columns)]


def gathered(pieces: Sequence[bytes], is_first: bool, is_last: bool) -> Any:
    """An aggregate's columns, once their last pieces are in.

    Its state takes a gigabyte at the row limit, which leaves no room to pass whole columns.
    """
    if is_first:
        SD["columns"] = [array("d") for _ in pieces]
    for number, piece in enumerate(pieces):
        SD["columns"][number] += unpacked(piece)
    return SD.pop("columns") if is_last else None
