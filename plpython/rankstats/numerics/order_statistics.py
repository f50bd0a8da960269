"""The normal order statistic that has `below` items under it, among n, in the lower half.

There Φ(x) is small and keeps its digits. Callers mirror the upper half.
"""

from math import exp, expm1, log, log1p, sqrt

from .directives import inline
from .floats import exp_in_range
from .normal import SQRT_TAU, normal_quantile, standard_cdf
from .quantiles import beta_quantile


@inline
def plotting_position(below: float, others: float, margin: float) -> float:
    """(rank - c)/(n - 2c + 1), where others = n - 1 and margin = 1 - c."""
    return (below + margin) / (others + 2.0 * margin)


@inline
def halley_step(below: float, others: float, n: float, x: float, p: float) -> tuple[float, bool]:
    """Towards the root of (n - 1)Φ(x) + x·Φ(x)Φ(-x)/φ(x) - below, given p = Φ(x)."""
    density = exp_in_range(-0.5 * x * x) / SQRT_TAU
    spread = (p - p * p) / density
    tilt = 1.0 - 2.0 * p + x * spread  # the derivative of spread
    slope = others * density + spread + x * tilt
    step = (others * p - below + x * spread) / slope
    closer = x - step * slope / (slope - step * (tilt + x * (0.5 * slope - n * density)))
    return closer, step * step <= 1e-10  # what remains is of the order of step³


def refined_mode(below: float, n: float, x: float) -> float:
    for _ in range(20):
        x, is_close = halley_step(below, n - 1.0, n, x, standard_cdf(x))
        if is_close:
            return x
    raise ArithmeticError("the mode of a rank's score was not found")


@inline
def mode_score(below: float, n: float) -> float:
    """The mode is a plotting position whose margin rises from π/4 in the middle to 1 in the tails.

    6.614, 10.47 and 38.4 are an empirical fit of that margin in ln(pq). It gives π/4 at p = ½,
    and its peak error in the score is 9e-4 at any n, so one of Halley's steps is usually enough.
    """
    others = n - 1.0
    rough = plotting_position(below, others, 0.8)
    depth = 6.614 - log(rough - rough * rough)
    p = plotting_position(below, others, 1.0 - 0.5 / (depth - 10.47 + 38.4 / depth))
    x, is_close = halley_step(below, others, n, normal_quantile(p), p)
    return x if is_close else refined_mode(below, n, x)


def median_score(below: float, n: float) -> float:
    return normal_quantile(beta_quantile(below + 1.0, n - below, 0.5))


@inline
def moments_by_series(p: float, n: float, x: float) -> tuple[float, float]:
    """David and Johnson's (1954) about x = Φ⁻¹(p), to the second order. Peak error 1/below²."""
    density = exp(-0.5 * x * x) / SQRT_TAU
    first = p * (1.0 - p) / (n + 2.0) / density / density
    skew = (1.0 - 2.0 * p) / (n + 2.0) / density
    shift = 0.5 * x + skew * (1.0 + 2.0 * x * x) / 3.0 + first * x * (7.0 + 6.0 * x * x) / 8.0
    return x + first * shift, first * (1.0 + 2.0 * skew * x + first * (1.0 + 2.5 * x * x))


@inline
def score_moments(below: float, n: float) -> tuple[float, float]:
    """The mean and the variance, by the trapezoid rule in the log-odds of Φ(x).

    That converges geometrically on so smooth a density. Its spacing is 0.7 sd for large shapes and
    0.26 for the lowest rank, whose density is a Gumbel's. Peak error 2e-13.
    """
    a = below + 1.0
    p = a / (n + 1.0)
    centre = normal_quantile(p)
    if a > 1e6:
        return moments_by_series(p, n, centre)
    spacing = 0.7 / sqrt(a * (1.0 - p) + 6.0)
    mass = 1.0
    first = 0.0
    second = 0.0
    offset = 0.0
    for _ in range(500):
        offset += spacing
        growth = expm1(offset)
        weight = exp(a * offset - (n + 1.0) * log1p(p * growth))
        if weight > 1e-16:
            odds = p * exp(offset) / (1.0 - p)
            size = normal_quantile(min(odds, 1.0) / (1.0 + odds))
            distance = (size if odds < 1.0 else -size) - centre
            mass += weight
            first += weight * distance
            second += weight * distance * distance
        elif spacing > 0.0:
            spacing = -spacing
            offset = 0.0
        else:
            shift = first / mass if a < n - below else 0.0  # the middle rank's is exactly 0
            return centre + shift, second / mass - shift * shift
    raise ArithmeticError("the moments of a rank's score were not found")


def mean_score(below: float, n: float) -> float:
    return score_moments(below, n)[0]
