"""The operations on whole columns that comprehensions and `sum` do not give.

Models are written over these alone. Each is here in its portable form, and the compiler has a
twin of each in numpy. A matrix is a list of its rows, end to end.
"""

from math import inf, isnan, sqrt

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


def running_maximum(column: list[float]) -> list[float]:
    highest = -inf
    maxima: list[float] = []
    for value in column:
        highest = value if value > highest else highest
        maxima.append(highest)
    return maxima


@inline
def largest(column: list[float]) -> float:
    return running_maximum(column)[len(column) - 1]


def run_starts(ordered: list[float]) -> list[int]:
    """Where each run of equal values starts."""
    return [i for i in range(len(ordered)) if i == 0 or ordered[i] != ordered[i - 1]]


def run_numbers(starts: list[int], size: int) -> list[float]:
    """For each row, the run that it is in."""
    return running_maximum(sums_by_group(starts, [float(j) for j in range(len(starts))], size))


def cholesky(matrix: list[float], size: int) -> list[float]:
    """L, where L·Lᵀ is the matrix. Of each, only the lower triangle means anything."""
    factor = [0.0] * (size * size)
    for i in range(size):
        row = i * size
        for j in range(i + 1):
            shift = j * size - row
            rest = matrix[row + j] - sum(factor[k] * factor[k + shift] for k in range(row, row + j))
            entry = sqrt(rest) if i == j else rest / factor[j * size + j]
            factor[row + j] = entry if abs(entry) > 1e-100 else 0.0  # or products would underflow
    return factor


def forward_solve(factor: list[float], targets: list[float], first: int) -> list[float]:
    """x in L·x = targets, where the targets before `first` are 0."""
    size = len(targets)
    x = [0.0] * size
    for i in range(first, size):
        row = i * size
        entry = (targets[i] - sum(factor[row + k] * x[k] for k in range(first, i))) / factor[
            row + i
        ]
        x[i] = entry if abs(entry) > 1e-100 else 0.0
    return x


def solve(factor: list[float], targets: list[float]) -> list[float]:
    """x in L·Lᵀ·x = targets."""
    size = len(targets)
    halfway = forward_solve(factor, targets, 0)
    x = [0.0] * size
    for step in range(size):
        i = size - 1 - step
        known = sum(factor[k * size + i] * x[k] for k in range(i + 1, size))
        entry = (halfway[i] - known) / factor[i * size + i]
        x[i] = entry if abs(entry) > 1e-100 else 0.0
    return x


def inverse_diagonal(factor: list[float], size: int) -> list[float]:
    """Of L·Lᵀ."""
    diagonal = [0.0] * size
    for i in range(size):
        unit = [1.0 if k == i else 0.0 for k in range(size)]
        diagonal[i] = sum(each * each for each in forward_solve(factor, unit, i))
    return diagonal
