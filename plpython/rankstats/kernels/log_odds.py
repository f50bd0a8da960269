"""Solving for a probability through its log-odds, which has no bounds to run into."""

from collections.abc import Callable
from math import copysign, exp, inf

from scipy.optimize import brentq

from .host import inline

MAX_LOG_ODDS = 708.0  # beyond this, x or 1 - x is subnormal


@inline
def expit(t: float) -> float:
    return 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))


def solve_log_odds(rising: Callable[[float], float], start: float, scale: float) -> float:
    """The root of a rising function whose slope is roughly 1/scale, searched for from `start`."""
    known = {start: rising(start)}
    step = -copysign(1.25 * scale * abs(known[start]) + 1e-13, known[start])
    while abs(start) < MAX_LOG_ODDS:
        end = min(max(start + step, -MAX_LOG_ODDS), MAX_LOG_ODDS)
        known[end] = rising(end)
        if known[start] * known[end] <= 0.0:
            return brentq(lambda t: known[t] if t in known else rising(t), start, end, xtol=1e-13)
        start = end
        step *= 3.0
    return inf if start > 0.0 else -inf
