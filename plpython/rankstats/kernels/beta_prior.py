"""The beta-binomial's maximum likelihood, in the mean rate and the strength alpha + beta.

The likelihood is so flat in the strength that optimisers stop early, so this solves the score
equations. Each strength has one best rate. Along the strength there can be several peaks, so a
scan looks for them all.
"""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import exp, log

import numpy as np
from scipy.optimize import brentq

from .beta_likelihood import Vector, digamma_rise, strength_score
from .checks import MAX_SCIPY_COUNT, reject_counts
from .host import fail, need_scipy
from .log_odds import expit, solve_log_odds

SCAN_STEP = 1.25  # in ln(strength)
# A row whose successes or failures are fewer than this adds only rounding error to the scores.
LEAST_COUNT = 1e-6

BetaShape = tuple[float, float]


def highest_peak(slope: Callable[[float], float], top: float) -> float:
    """Where the log likelihood with this slope is greatest, at or below `top`.

    A row with both successes and failures makes the slope positive as the strength nears 0.
    """
    grid = [top]
    while slope(grid[-1]) <= 0.0 or grid[-1] > -1.0:
        grid.append(grid[-1] - SCAN_STEP)
    peaks = [top] if slope(top) > 0.0 else []
    for high, low in pairwise(grid):
        if slope(low) > 0.0 >= slope(high):
            peaks.append(brentq(slope, low, high, xtol=1e-11))
    best = peaks[0]
    for peak in peaks[1:]:
        # The likelihood itself cancels badly; the integral of its slope does not.
        nodes, node_weights = np.polynomial.legendre.leggauss(8 + 2 * int(best - peak))
        heights = [slope(peak + (best - peak) * (node + 1.0) / 2.0) for node in nodes.tolist()]
        if np.dot(node_weights, heights) < 0.0:
            best = peak
    return best


def fit_shapes(k: Vector, n: Vector, weights: Vector) -> BetaShape:
    wins = digamma_rise(k, weights)
    losses = digamma_rise(n - k, weights)
    total = float((weights * n).sum())
    log_odds = log((weights * k).sum() / (weights * (n - k)).sum())

    def shapes_at(strength: float) -> BetaShape:
        nonlocal log_odds  # each solution starts the next
        log_odds = solve_log_odds(
            lambda t: log(losses(strength * expit(-t)) / wins(strength * expit(t))), log_odds, 2.0
        )
        return strength * expit(log_odds), strength * expit(-log_odds)

    @cache
    def slope(log_strength: float) -> float:
        return strength_score(k, n, weights, *shapes_at(exp(log_strength)))

    peak = highest_peak(slope, log(total))
    return shapes_at(total if peak == log(total) else exp(peak))


def fit_beta_prior(packed: bytes) -> BetaShape | None:
    """`packed` holds (successes, trials, occurrences) for each distinct row, as float8send does."""
    need_scipy("beta_prior", "this aggregate")
    k, n, weights = np.frombuffer(packed, ">f8").reshape(-1, 3).T.astype(float, order="C")
    valid = (k >= 0.0) & (k <= n) & (n <= MAX_SCIPY_COUNT)
    if not valid.all():
        row = valid.argmin()
        reject_counts("beta_prior", "", float(k[row]), float(n[row]), MAX_SCIPY_COUNT)
    evidence = np.minimum(k, n - k).max()
    if evidence == 0.0:
        return None
    if evidence < LEAST_COUNT:
        fail("beta_prior", "in some row, successes and failures must both reach 1e-06", "")
    return fit_shapes(k, n, weights)
