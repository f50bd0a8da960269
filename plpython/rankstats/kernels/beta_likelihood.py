"""The beta-binomial's score functions, over distinct rows (k, n) that occur `weights` times."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.special import digamma

from .host import allow_cancel

BLOCK_ROWS = 16384  # the work between two chances to cancel

Vector = NDArray[np.float64]


def digamma_remainder(x: Vector) -> Vector:
    """ψ(x) - ln x, by its asymptotic series where subtracting would cancel."""
    u = 1.0 / np.maximum(x, 50.0)
    v = u * u
    remainder = -0.5 * u - v * (1.0 / 12.0 - v * (1.0 / 120.0 - v * (1.0 / 252.0 - v / 240.0)))
    small = x < 50.0
    remainder[small] = digamma(x[small]) - np.log(x[small])
    return remainder


def blocks(rows: int) -> Iterator[slice]:
    for start in range(0, rows, BLOCK_ROWS):
        if rows > BLOCK_ROWS:
            allow_cancel()
        yield slice(start, start + BLOCK_ROWS)


def weighted_sum(term: Callable[..., Vector], weights: Vector, *columns: Vector) -> float:
    total = 0.0
    for block in blocks(len(weights)):
        total += float((weights[block] * term(*(column[block] for column in columns))).sum())
    return total


def digamma_rise(counts: Vector, weights: Vector) -> Callable[[float], float]:
    """shape ↦ Σ weight·(ψ(shape + count) - ψ(shape)), over the few distinct counts."""
    distinct = np.unique(counts)
    totals = np.zeros(len(distinct))
    for block in blocks(len(counts)):
        np.add.at(totals, np.searchsorted(distinct, counts[block]), weights[block])

    def rise(shape: float) -> float:
        def term(count: Vector) -> Vector:
            raised = shape + count
            if shape < 1e3:
                return np.asarray(digamma(raised) - digamma(shape))
            series = count / (shape * raised) * (0.5 + (1.0 / shape + 1.0 / raised) / 12.0)
            return np.log1p(count / shape) + series

        return weighted_sum(term, totals, distinct)

    return rise


def strength_score(k: Vector, n: Vector, weights: Vector, alpha: float, beta: float) -> float:
    """∂ ln L/∂ ln(strength). Each row's logs are combined first, since they nearly cancel."""
    strength = alpha + beta
    at_alpha, at_beta, at_strength = digamma_remainder(np.array([alpha, beta, strength]))

    def log_ratio(count: Vector, size: Vector, shape: float, shift: Vector) -> Vector:
        """ln of the posterior rate over the prior rate."""
        direct = np.log((count + shape) / shape * (strength / (size + strength)))
        return np.where(shift > -0.5, np.log1p(np.maximum(shift, -0.5)), direct)

    def term(k: Vector, n: Vector) -> Vector:
        rest = n - k
        shift = (k * beta - rest * alpha) / (n + strength)
        wins = log_ratio(k, n, alpha, shift / alpha) + (digamma_remainder(k + alpha) - at_alpha)
        losses = log_ratio(rest, n, beta, -shift / beta) + (
            digamma_remainder(rest + beta) - at_beta
        )
        trials = digamma_remainder(n + strength) - at_strength
        return np.asarray(alpha * wins + beta * losses - strength * trials)

    return weighted_sum(term, weights, k, n)
