"""Whole columns into Python and back. PL/Python's own arrays cost over a microsecond a number."""

import sys
from array import array
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from .lists import list_text
from .server import numpy_problem
from .vectors import distinct_rows, vector_text

Model = Callable[..., Any]

GD: dict[str, Any]
HELD = "rankstats: columns"  # shared, so that the next fit frees what a cancelled one left

FEWEST_ROWS_FOR_NUMPY = 128  # below this, its cost per call outweighs its speed
ROWS_RETURNED_AT_ONCE = 65536  # PostgreSQL cannot be cancelled while it reads one array


def unpacked(sent: bytes) -> "array[float]":
    """From array_send: a header of 20 bytes, and then each number after 4 bytes of length."""
    words = array("I", sent[20:])
    del words[::3]
    column = array("d", words.tobytes())
    if sys.byteorder == "little":
        column.byteswap()
    return column


def run_model(on_lists: Model, on_arrays: Model, columns: Sequence[Any], *scalars: Any) -> Any:
    if len(columns[0]) < FEWEST_ROWS_FOR_NUMPY or numpy_problem():
        return on_lists(*columns, *scalars)
    with np.errstate(all="ignore"):  # both arms of a branch run on every row
        return on_arrays(*map(np.frombuffer, columns), *scalars)


def result_blocks(results: Any, in_halves: Sequence[bool]) -> Iterator[list[Any]]:
    """Rows of (first, last, a piece of each column as text), counting from 0.

    A column in halves is an array of twice its values, with -1 for NULL. Any other is a list of
    hexadecimal floats, which are exact, and far quicker to write than decimal ones.
    """
    columns = results if isinstance(results, tuple) else (results,)
    size = len(columns[0])
    as_text = list_text if isinstance(columns[0], (list, array)) else vector_text
    for first in range(0, size, ROWS_RETURNED_AT_ONCE):
        stop = min(first + ROWS_RETURNED_AT_ONCE, size)
        row: list[Any] = [first, stop - 1]
        for each, halves in zip(columns, in_halves):  # noqa: B905
            row.append(each if isinstance(each, float) else as_text(each[first:stop], halves))
        yield row


def gathered(pieces: Sequence[bytes], is_first: bool, is_last: bool) -> Any:
    """An aggregate's columns, once their last pieces are in.

    Its state takes a gigabyte at the row limit, which leaves no room to pass whole columns.
    """
    if is_first:
        GD[HELD] = [array("d") for _ in pieces]
    columns: list[Any] = list(map(unpacked, pieces))
    if columns[0] and not columns[-1] and not numpy_problem():  # SQL has left them uncounted
        columns = distinct_rows(*map(np.frombuffer, columns[:-1]))
    for whole, column in zip(GD[HELD], columns):  # noqa: B905
        whole.frombytes(column.tobytes())
    return GD.pop(HELD) if is_last else None
