"""Whole columns into Python and back. PL/Python's own arrays cost over a microsecond a number."""

import sys
from array import array
from collections.abc import Callable, Iterator, Sequence
from struct import unpack_from
from typing import Any

import numpy as np

from .literals import list_literal, vector_literal
from .server import numpy_problem
from .vectors import Vector

Model = Callable[..., Any]

FEWEST_ROWS_FOR_NUMPY = 128  # below this, its cost per call outweighs its speed
INTEGER_OID = 23
ROWS_RETURNED_AT_ONCE = 65536  # PostgreSQL cannot be cancelled while it reads one array


def row_count(sent: bytes) -> int:
    """array_send gives a header of 20 bytes, and then each number after 4 bytes of length."""
    return max(len(sent) - 20, 0) // 12


def as_array(sent: bytes) -> "array[float]":
    words = array("I", sent[20:])
    del words[::3]
    column = array("d", words.tobytes())
    if sys.byteorder == "little":
        column.byteswap()
    return column


def as_vector(sent: bytes) -> Vector:
    return np.ndarray(row_count(sent), ">f8", sent, 24, (12,)).astype(float)


def suits_numpy(rows: int) -> bool:
    return rows >= FEWEST_ROWS_FOR_NUMPY and not numpy_problem()


def as_list(sent: bytes) -> list[float]:
    rows = row_count(sent)
    return list(unpack_from(">" + "4xd" * rows, sent, 20)) if rows else []


def as_integers(sent: bytes) -> "array[int]":
    column = array("i", sent[20:])[1::2]
    if sys.byteorder == "little":
        column.byteswap()
    return column


def unpacked(arrays: Sequence[Any]) -> list[Any]:
    """Each in the form that suits the first, which holds doubles."""
    rows = row_count(arrays[0] or b"")
    as_doubles = (
        as_list if rows < FEWEST_ROWS_FOR_NUMPY else as_vector if suits_numpy(rows) else as_array
    )
    return [
        sent and (as_integers if sent[11] == INTEGER_OID else as_doubles)(sent) for sent in arrays
    ]


def run_model(on_lists: Model, on_arrays: Model, columns: Sequence[Any], *scalars: Any) -> Any:
    if not suits_numpy(0 if columns[0] is None else len(columns[0])):
        return on_lists(*columns, *scalars)
    with np.errstate(all="ignore"):  # both arms of a branch run on every row
        return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)


def result_blocks(results: Any, in_halves: Sequence[bool]) -> Iterator[list[Any]]:
    """Rows of (first, last, a piece of each column as text), counting from 0."""
    if results is None:
        return
    columns = results if isinstance(results, tuple) else (results,)
    size = next((len(each) for each in columns if hasattr(each, "__len__")), 1)
    for first in range(0, size, ROWS_RETURNED_AT_ONCE):
        stop = min(first + ROWS_RETURNED_AT_ONCE, size)
        row: list[Any] = [first, stop - 1]
        for each, halves in zip(columns, in_halves):  # noqa: B905
            if isinstance(each, (float, int)):
                row.append(each)
            else:
                as_text = vector_literal if hasattr(each, "dtype") else list_literal
                row.append(as_text(each[first:stop], halves))
        yield row
