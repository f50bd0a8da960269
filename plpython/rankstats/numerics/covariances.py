"""Covariances of a test's items, each over the people who answered both.

Of n such people it is (Σxy - Σx·Σy/n)/(n - 1), where even Σx depends on the other item. Scores are
measured from one of their item's own, so those terms do not cancel, whole scores add up exactly,
and many become 0.
"""

from math import inf, nan

from .directives import inline
from .floats import product_or_zero, quotient_or_limit

LEAST_DEVIATION = 1e-150  # under which a product of two could underflow


@inline
def deviation(score: float, centre: float) -> float:
    gap = score - centre
    return gap if abs(gap) >= LEAST_DEVIATION else 0.0


@inline
def covariance(products: float, sum_x: float, sum_y: float, n: float) -> float:
    return quotient_or_limit(products - product_or_zero(sum_x / n, sum_y), n - 1.0)


def deviation_sums(
    people: list[int],
    items: list[int],
    scores: list[float],
    centres: list[float],
    is_kept: list[float],
) -> tuple[list[float], list[float], float]:
    """Over these people: the sums by item and by person, and of squares. NaN is skipped.

    As columns this would be five passes, each of which costs PL/pgSQL nearly as much as this one.
    """
    sums = [0.0] * len(centres)
    totals = [0.0] * len(is_kept)
    squares = 0.0
    for i in range(len(scores)):
        x = scores[i] - centres[items[i]]
        if LEAST_DEVIATION <= abs(x) < inf and is_kept[people[i]] > 0.0:
            sums[items[i]] += x
            totals[people[i]] += x
            squares += x * x
    return sums, totals, squares


def skipped_items(answered: list[int], size: int) -> list[int]:
    marks = [0] * size
    for item in answered:
        marks[item] = 1
    return [item for item in range(size) if marks[item] == 0]


def pair_sums(
    people: list[int], items: list[int], x: list[float], size: int
) -> tuple[list[float], list[float]]:
    """In row i and column j: how many answered both, and the sum of their x on i.

    Someone who answered most items is added to a whole row at once, and then taken out of the
    columns that they skipped.
    """
    counts = [0.0] * (size * size)
    sums = [0.0] * (size * size)
    row_counts = [0.0] * size
    row_sums = [0.0] * size
    first = 0
    for stop in range(1, len(people) + 1):
        if stop == len(people) or people[stop] != people[first]:
            answered = [items[i] for i in range(first, stop)]
            has_most = 2 * len(answered) > size
            columns = skipped_items(answered, size) if has_most else answered
            sign = -1.0 if has_most else 1.0
            for i in range(first, stop):
                row, value = items[i] * size, sign * x[i]
                if has_most:
                    row_counts[items[i]] += 1.0
                    row_sums[items[i]] -= value
                for column in columns:
                    counts[row + column] += sign
                    sums[row + column] += value
            first = stop
    for item in range(size):
        for cell in range(item * size, (item + 1) * size):
            counts[cell] += row_counts[item]
            sums[cell] += row_sums[item]
    return counts, sums


def pair_products(people: list[int], items: list[int], x: list[float], size: int) -> list[float]:
    """Σxy, on and under the diagonal. Most of the time goes here, so zeros are left out."""
    kept = [i for i in range(len(x)) if x[i] != 0.0]
    columns, values = [items[i] for i in kept], [x[i] for i in kept]
    products = [0.0] * (size * size)
    first = 0
    for i in range(len(kept)):
        if people[kept[i]] != people[kept[first]]:
            first = i
        row, value = columns[i] * size, values[i]
        for other in range(first, i + 1):
            products[row + columns[other]] += value * values[other]
    return products


def pairwise_covariances(
    people: list[int], items: list[int], scores: list[float], size: int
) -> list[float]:
    """A matrix, with NaN where fewer than two answered both. Rows go by person, then by item."""
    centres = [0.0] * size
    for item, score in zip(items, scores, strict=True):
        centres[item] = score
    x = [deviation(scores[i], centres[items[i]]) for i in range(len(items))]
    counts, sums = pair_sums(people, items, x, size)
    products = pair_products(people, items, x, size)
    matrix = [nan] * (size * size)
    for i in range(size):
        for j in range(i + 1):
            cell, mirror = i * size + j, j * size + i
            if counts[cell] >= 2.0:
                matrix[cell] = covariance(products[cell], sums[cell], sums[mirror], counts[cell])
                matrix[mirror] = matrix[cell]
    return matrix
