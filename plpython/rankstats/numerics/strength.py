"""Fitting a prior's strength, which is how many trials, votes or units of exposure it is worth.

Each strength has one best centre. The likelihood that remains is so flat that optimisers stop
early, so this solves for its slope. It can have several peaks, so a scan looks for them all, on a
summary of the rows. Each is climbed on that summary, and then on all of them.
"""

from collections.abc import Callable

from .directives import inline
from .quadrature import NODES, WEIGHTS
from .roots import solve_rising

SCAN_STEP = 1.25  # in ln(strength)
TOLERANCE = 1e-9  # likewise
SUMMARY_TOLERANCE = 1e-4

Slope = Callable[[float], float]


@inline
def rise_between(slope: Slope, low: float, high: float) -> float:
    """The likelihood itself cancels badly; the integral of its slope does not."""
    panels = 1 + int(abs(high - low) / 5.0)
    width = (high - low) / panels
    rise = 0.0
    for panel in range(panels):
        for node in range(len(NODES)):
            rise += WEIGHTS[node] * slope(low + width * (panel + NODES[node]))
    return rise * width


@inline
def scan(
    slope: Slope, lowest: float, settled: float, top: float
) -> tuple[list[float], list[float]]:
    """Where each peak is, roughly, and how fast the slope falls there."""
    peaks: list[float] = []
    falls: list[float] = []
    above = 0.0
    for step in range(1000):
        x = max(top - SCAN_STEP * step, lowest)
        here = slope(x)
        if here > 0.0 >= above:
            peaks.append(min(x + SCAN_STEP * here / (here - above), top))
            falls.append((here - above) / SCAN_STEP)
        elif here <= 0.0 and x == lowest:
            peaks.append(x)
            falls.append(1.0)
        if x == lowest or (here > 0.0 and x < settled):
            return peaks, falls
        above = here
    raise ArithmeticError("the scan for a prior's strength did not end")


@inline
def best_log_strength(
    summary_slope: Slope, slope: Slope, lowest: float, settled: float, top: float
) -> float:
    """The highest peak from `lowest` to `top`. Once it rises below `settled`, no peak is lower."""
    peaks, falls = scan(summary_slope, lowest, settled, top)
    best = top
    for i in range(len(peaks)):
        near, fall = solve_rising(
            lambda x: -summary_slope(x), peaks[i], falls[i], lowest, top, SUMMARY_TOLERANCE
        )
        peak, _ = solve_rising(lambda x: -slope(x), near, fall, lowest, top, TOLERANCE)
        if i == 0 or rise_between(slope, best, peak) > 0.0:
            best = peak
    return best
