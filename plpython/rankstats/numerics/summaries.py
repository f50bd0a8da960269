"""A few weighted rows that stand for many, in a prior's likelihood.

Rows that are alike share a cell, and a few points with the cell's means and variances replace them.
Unlike a sample, that leaves out no row however odd, and adds no noise that could hide a peak.
"""

from collections.abc import Callable
from math import log, sqrt

from .columns import is_vectorised, sums_by_group
from .directives import inline
from .floats import is_whole, round_down

FEW_ROWS = 256  # which stand for themselves
MOST_ROWS_TALLIED = 2_000_000  # for the sake of memory
ROWS_AT_ONCE = 500_000  # likewise
LOGS_BELOW_0, LOG_SPAN = 120.0, 192.0  # the numbers here are 0, or from 1e-50 to 1e30
WIDEST_CELL = 1.25  # in logs. Any wider, and a point could be negative
SIZE_STEP = 0.125  # the width of a cell of groups, in ln n

Tally = tuple[list[float], list[float]]  # values, and their weights
Rows = tuple[list[float], list[float], list[float]]  # two columns, and weights
Sums = tuple[list[float], list[float], list[float]]  # three for each cell


def slots_of(column: list[float]) -> list[int]:
    """A small whole number is its own slot, which needs no sort. Other rows get one each."""
    size = len(column)

    def slot(row: int, x: float) -> int:
        return int(x) if 0.0 <= x < size and is_whole(x) else size + row

    return [slot(row, column[row]) for row in range(size)]


def in_use(totals: list[float]) -> list[int]:
    return [cell for cell in range(len(totals)) if totals[cell] > 0.0]


def tally(column: list[float], weights: list[float]) -> Tally:
    """Values and their total weights, with the repeats of small whole numbers merged."""
    size = len(column)
    if size > MOST_ROWS_TALLIED:
        return column, weights
    totals = sums_by_group(slots_of(column), weights, 2 * size)
    slots = in_use(totals)
    values = [float(slot) if slot < size else column[slot - size] for slot in slots]
    return values, [totals[slot] for slot in slots]


def with_piece(sums: list[float], cells: list[int], start: int, terms: list[float]) -> list[float]:
    more = sums_by_group([cells[row] for row in range(start, start + len(terms))], terms, len(sums))
    return [sums[cell] + more[cell] for cell in range(len(sums))]


@inline
def sum_by_cell(cells: list[int], size: int, term: Callable[[int, int], float]) -> list[float]:
    """Of a term in a row and its cell. At the row limit there is no room for a column of them."""
    if is_vectorised():
        sums = [0.0] * size
        for piece in range(1 + len(cells) // ROWS_AT_ONCE):
            start = piece * ROWS_AT_ONCE
            stop = min(start + ROWS_AT_ONCE, len(cells))
            terms = [term(row, cells[row]) for row in range(start, stop)]
            sums = with_piece(sums, cells, start, terms)
        return sums
    totals = [0.0] * size
    for row in range(len(cells)):
        totals[cells[row]] += term(row, cells[row])
    return totals


@inline
def sums_by_cell(
    cells: list[int], size: int, terms: Callable[[int, int], tuple[float, float, float]]
) -> Sums:
    """The same for three terms. Without numpy, one pass takes a third of the time."""

    def column(place: int) -> list[float]:
        return sum_by_cell(cells, size, lambda row, cell: terms(row, cell)[place])

    if is_vectorised():
        return column(0), column(1), column(2)
    firsts = [0.0] * size
    seconds = [0.0] * size
    thirds = [0.0] * size
    row = 0
    for cell in cells:
        first, second, third = terms(row, cell)
        firsts[cell] += first
        seconds[cell] += second
        thirds[cell] += third
        row += 1  # noqa: SIM113
    return firsts, seconds, thirds


@inline
def log_bin(x: float, width: float) -> int:
    """0 has a bin to itself, and an edge falls between 1 and 2."""
    return int(log(x) / width + (0.5 + round_down(LOGS_BELOW_0 / width))) if x > 0.0 else 0


def merged_groups(groups: Rows, cells: list[int], size: int) -> Rows:
    """Two groups for each cell, an sd to either side of its mean. Exact if its sizes are equal."""
    averages, n, weights = groups

    def terms(row: int, _: int) -> tuple[float, float, float]:
        values = weights[row] * n[row]
        return weights[row], values, values * averages[row]

    totals, values, sums = sums_by_cell(cells, size, terms)
    used = in_use(totals)
    if 2 * len(used) >= len(n):
        return groups

    def square(row: int, cell: int) -> float:
        gap = averages[row] - sums[cell] / values[cell]
        return weights[row] * n[row] * gap * gap

    squares = sum_by_cell(cells, size, square)
    points = [used[point // 2] for point in range(2 * len(used))]

    def average(point: int, cell: int) -> float:
        sd = sqrt(squares[cell] / values[cell])
        return sums[cell] / values[cell] + (sd if point == point // 2 * 2 else -sd)

    return (
        [average(point, points[point]) for point in range(len(points))],
        [values[cell] / totals[cell] for cell in points],
        [0.5 * totals[cell] for cell in points],
    )


@inline
def tally_of_groups(groups: Rows) -> Rows:
    """Averages, sizes and weights with just the likelihood of these, and often far fewer."""
    n = groups[1]
    if not FEW_ROWS < len(n) <= MOST_ROWS_TALLIED:
        return groups
    return merged_groups(groups, slots_of(n), 2 * len(n))


def summary_of_groups(groups: Rows) -> Rows:
    if len(groups[1]) <= FEW_ROWS:
        return groups
    cells = [log_bin(n, SIZE_STEP) for n in groups[1]]
    return merged_groups(groups, cells, int(LOG_SPAN / SIZE_STEP))


def first_moments(rows: Rows, cells: list[int], size: int) -> Sums:
    counts, others, weights = rows

    def terms(row: int, _: int) -> tuple[float, float, float]:
        weight = weights[row]
        return weight, weight * counts[row], weight * others[row]

    return sums_by_cell(cells, size, terms)


def second_moments(rows: Rows, cells: list[int], sums: Sums) -> Sums:
    """Of growth and tilt, where a row is its cell's means times (1 + growth + tilt, 1 + growth)."""
    counts, others, weights = rows
    totals, count_sums, other_sums = sums

    def excess(x: float, total: float, whole: float) -> float:
        return x * total / whole - 1.0 if x > 0.0 else 0.0

    def terms(row: int, cell: int) -> tuple[float, float, float]:
        weight, total = weights[row], totals[cell]
        growth = excess(others[row], total, other_sums[cell])
        tilt = excess(counts[row], total, count_sums[cell]) - growth
        return weight * growth * growth, weight * growth * tilt, weight * tilt * tilt

    return sums_by_cell(cells, len(totals), terms)


def summary_of_counts(rows: Rows) -> Rows:
    """Cells are squares in the logs of both columns, and each becomes a cross of four points.

    Two differ in size, and two in the columns' ratio. The error falls as the fourth power of the
    width, which is set to keep it near half a standard error of the fit.
    """
    counts, others, weights = rows
    if len(counts) <= FEW_ROWS:
        return rows
    width = min(2.7 / sqrt(sqrt(sqrt(sum(each for each in weights)))), WIDEST_CELL)
    side = int(LOG_SPAN / width)
    cells = [
        side * log_bin(count, width) + log_bin(other, width)
        for count, other in zip(counts, others, strict=True)
    ]
    totals, count_sums, other_sums = first_moments(rows, cells, side * side)
    used = in_use(totals)
    if 4 * len(used) >= len(counts):
        return rows
    growths, products, tilts = second_moments(rows, cells, (totals, count_sums, other_sums))
    points = [used[point // 4] for point in range(4 * len(used))]

    def factors(point: int, cell: int) -> tuple[float, float]:
        arm = point - point // 4 * 4
        reach = (1.0 if arm == 0 or arm == 2 else -1.0) * sqrt(2.0 / totals[cell])
        growth = sqrt(growths[cell])
        tilt = products[cell] / growth if growth > 0.0 else 0.0
        if arm < 2:
            return 1.0 + reach * (growth + tilt), 1.0 + reach * growth
        return 1.0 + reach * sqrt(max(tilts[cell] - tilt * tilt, 0.0)), 1.0

    def column(sums: list[float], place: int) -> list[float]:
        return [
            sums[points[point]] / totals[points[point]] * factors(point, points[point])[place]
            for point in range(len(points))
        ]

    return column(count_sums, 0), column(other_sums, 1), [0.25 * totals[cell] for cell in points]
