"""The twins of `numerics/covariances.py`. Pairs are products of matrices of people by items."""

from typing import Any

import numpy as np
from scipy import sparse

from .server import allow_cancel
from .vectors import Vector

ANSWERS_AT_ONCE = 65536
DENSE_FROM = 0.05  # the share of cells filled at which the BLAS overtakes a sparse product


def deviations_of(items: Vector, scores: Vector, centres: Vector) -> Vector:
    x = scores - centres[items]
    return np.where(abs(x) >= 1e-150, x, 0.0)


def sums_of_deviations(
    people: Vector, items: Vector, scores: Vector, centres: Vector, is_kept: Vector
) -> tuple[Vector, Vector, float]:
    x = deviations_of(items, scores, centres) * is_kept[people]
    return np.bincount(items, x, len(centres)), np.bincount(people, x, len(is_kept)), float(x @ x)


def pair_moments(people: Vector, items: Vector, scores: Vector, size: int) -> list[Vector]:
    shape = people[-1] + 1, size
    is_dense = len(items) >= DENSE_FROM * shape[0] * size

    def table(values: Vector) -> Any:
        matrix = sparse.coo_array((values, (people, items)), shape)
        return matrix.toarray() if is_dense else matrix.tocsr()

    x, given = table(scores), table(np.ones(len(items)))
    return [
        each if is_dense else each.toarray() for each in (given.T @ given, x.T @ given, x.T @ x)
    ]


def covariances_by_blocks(people: Vector, items: Vector, scores: Vector, size: int) -> Vector:
    centres, moments = np.zeros(size), np.zeros((3, size, size))
    centres[items] = scores
    edges = [*np.searchsorted(people, people[::ANSWERS_AT_ONCE]), len(people)]
    for rows in map(slice, edges, edges[1:]):
        allow_cancel()
        x = deviations_of(items[rows], scores[rows], centres)
        moments += pair_moments(people[rows] - people[rows.start], items[rows], x, size)
    counts, sums, products = moments
    return np.where(counts >= 2, (products - sums / counts * sums.T) / (counts - 1), np.nan).ravel()
