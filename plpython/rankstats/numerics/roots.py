"""Finding the root of a monotone function."""

from collections.abc import Callable
from math import inf, sqrt

from .directives import inline


@inline
def find_root(
    advance: Callable[[float], tuple[float, bool]],
    start: float,
    reach: float,
    lowest: float,
    highest: float,
) -> float:
    """Follows the steps that `advance` proposes, until it says that one is the last.

    A step is cut to a reach that doubles, and one that leaves the bracket so far gives way to
    bisection. A root beyond `lowest` or `highest` gives that limit.
    """
    x = min(max(start, lowest), highest)
    below = -inf
    above = inf
    for _ in range(500):
        step, is_last = advance(x)
        following = min(max(x + min(max(step, -reach), reach), lowest), highest)
        if is_last or following == x:
            return following
        if step > 0.0:
            below = x
        else:
            above = x
        if above - below < 1e-15 * (1.0 + abs(x)):
            return x
        if abs(step) > reach:
            reach *= 2.0
        x = following if below < following < above else 0.5 * (below + above)
    raise ArithmeticError("a root was not found")


@inline
def solve_rising(
    function: Callable[[float], float],
    start: float,
    slope: float,
    lowest: float,
    highest: float,
    tolerance: float,
) -> tuple[float, float]:
    """The root, by secants, and the slope there, from a first guess at each."""
    last_x = inf
    last_y = 0.0

    def advance(x: float) -> tuple[float, bool]:
        nonlocal last_x, last_y, slope
        y = function(x)
        span = 1.0
        if last_x < inf:
            span = abs(x - last_x)
            secant = (y - last_y) / (x - last_x)
            if span > 1e-9:  # or rounding would swamp it
                slope = secant if secant > 0.0 else 0.5 * slope
        last_x = x
        last_y = y
        step = -y / slope
        # A secant's error is about the product of its last two steps.
        return step, abs(step) < min(tolerance / span, sqrt(tolerance))

    root = find_root(advance, start, 1.0, lowest, highest)
    return root, slope
