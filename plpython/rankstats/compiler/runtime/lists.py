"""Columns as Python's own sequences: the portable form, and the faster one for a few rows."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import chain, islice
from typing import Any

from .server import allow_cancel

ROWS_BETWEEN_CANCELS = 4096


def pieces_of(items: Iterable[Any]) -> Iterator[list[Any]]:
    remaining = iter(items)
    while piece := list(islice(remaining, ROWS_BETWEEN_CANCELS)):
        allow_cancel()
        yield piece


def cancellable(items: Sequence[Any]) -> Iterable[Any]:
    """A short loop is left alone, unless it may be the inner one of long work."""
    return items if len(items) < 64 else chain.from_iterable(pieces_of(items))


def sort_list(column: Sequence[float]) -> list[int]:
    key, size, run = column.__getitem__, len(column), 256 * ROWS_BETWEEN_CANCELS
    if size <= run:
        return sorted(range(size), key=key)
    starts = range(0, size, run)
    runs = [sorted(cancellable(range(i, min(i + run, size))), key=key) for i in starts]
    return list(chain.from_iterable(pieces_of(merge(*runs, key=key))))
