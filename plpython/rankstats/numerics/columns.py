"""The operations on whole columns that comprehensions and `sum` do not give.

Models are written over these alone. Each is here in its portable form, and the compiler has a
twin of each in numpy.
"""

from math import inf, isnan

from .directives import inline


def is_vectorised() -> bool:
    """True in the form that is compiled for numpy."""
    return False


def may_hold_nan(column: list[float]) -> bool:
    """True if it does, and perhaps if it holds both infinities. It needs no loop of ours."""
    return isnan(sum(column))


def sort_order(column: list[float]) -> list[int]:
    """The rows, from the lowest value up. Ties come in any order."""
    return sorted(range(len(column)), key=column.__getitem__)


def sums_by_group(groups: list[int], column: list[float], size: int) -> list[float]:
    sums = [0.0] * size
    for group, value in zip(groups, column, strict=True):
        sums[group] += value
    return sums


def counts_by_group(groups: list[int], size: int) -> list[float]:
    counts = [0.0] * size
    for group in groups:
        counts[group] += 1.0
    return counts


def key_numbers(rows_by_key: list[int], sides: int, length: int) -> list[int]:
    """Each row's key, or -1 for none. The first key's rows come first, and -1 ends each key's."""
    numbers = [-1] * (sides * length)
    key = 0
    for row in rows_by_key:
        if row < 0:
            key += 1
        else:
            numbers[row] = key
    return numbers


def least_by_group(groups: list[int], column: list[float], size: int) -> list[float]:
    least = [inf] * size
    for group, value in zip(groups, column, strict=True):
        least[group] = min(least[group], value)
    return least


def running_maximum(column: list[float]) -> list[float]:
    highest = -inf
    maxima: list[float] = []
    for value in column:
        highest = value if value > highest else highest
        maxima.append(highest)
    return maxima


def running_sum(column: list[float]) -> list[float]:
    total = 0.0
    sums: list[float] = []
    for value in column:
        total += value
        sums.append(total)
    return sums


@inline
def indices(size: int) -> list[int]:
    return [i for i in range(size)]  # noqa: C416 (the subset has no `list`)


@inline
def largest(column: list[float]) -> float:
    return running_maximum(column)[len(column) - 1]


def run_starts(ordered: list[float]) -> list[int]:
    """Where each run of equal values starts."""
    return [i for i in range(len(ordered)) if i == 0 or ordered[i] != ordered[i - 1]]


def run_numbers(starts: list[int], size: int) -> list[float]:
    """For each row, the run that it is in."""
    return running_maximum(sums_by_group(starts, [float(j) for j in range(len(starts))], size))
