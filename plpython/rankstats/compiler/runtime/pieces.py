"""A prior's rows, which `sql/prior_final.sql` sends in pieces.

The aggregate's state takes a gigabyte at the row limit, which leaves no room for whole columns.
"""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np

from .server import numpy_problem
from .transfer import as_array, as_vector, row_count
from .vectors import Vector

GD: dict[str, Any]
HELD = "rankstats: columns"  # shared, so that the next fit frees what a cancelled one left


def distinct_rows(*columns: Vector) -> list[Vector]:
    """In an order of their own, and then how often each occurs.

    One key sorts several times faster than three. Where it ties, equal rows may just stay apart.
    """
    fields = [np.where(np.isnan(each), -np.pi, each) for each in columns]
    with np.errstate(all="ignore"):
        order = np.argsort(sum(each * np.pi ** (-3 * place) for place, each in enumerate(fields)))
    differs = np.zeros(len(order), bool)
    for each in fields:
        ordered = each[order]
        differs[1:] |= ordered[1:] != ordered[:-1]
    differs[0] = True
    starts = np.flatnonzero(differs)
    firsts = order[starts]
    return [*(each[firsts] for each in columns), np.diff(starts, append=len(order)) * 1.0]


def gathered(piece: Sequence[bytes], is_counted: bool, is_first: bool, is_last: bool) -> Any:
    """The whole columns, once the last piece is in. The last is how often each row occurs."""
    if is_first:
        GD[HELD] = [array("d") for _ in piece]
    columns: Any = map(as_array, piece)
    if not is_counted and row_count(piece[0]):
        numpy_problem()  # which imports it
        columns = distinct_rows(*map(as_vector, piece[:-1]))
    for whole, column in zip(GD[HELD], columns):  # noqa: B905
        whole.frombytes(memoryview(column).cast("B"))
    return GD.pop(HELD) if is_last else None
