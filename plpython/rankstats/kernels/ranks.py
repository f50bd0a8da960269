"""Normal scores: where the item at a given rank among n stands on a normal scale.

Every score is found in the lower half and mirrored. There Φ(x) is small and keeps its digits,
and the two halves come out exactly opposite.
"""

from math import exp, inf, log

from .checks import MAX_SCIPY_COUNT, check_range, check_rank, check_scale, choose
from .host import inline, need_scipy
from .normal import SQRT_TAU, standard_cdf
from .order_statistics import expected_score, median_score
from .primitives import normal_quantile

SCORE_METHODS = (
    "mode", "approx", "naive", "blom", "tukey", "rankit", "van_der_waerden", "mean", "median",
)  # fmt: skip


@inline
def plotting_position(below: float, others: float, margin: float) -> float:
    """(rank - c)/(n - 2c + 1), where others = n - 1 and margin = 1 - c."""
    return (below + margin) / (others + 2.0 * margin)


@inline
def fixed_margin(method: str) -> float:
    if method == "blom":
        return 0.625
    if method == "tukey":
        return 2.0 / 3.0
    return 0.5 if method == "rankit" else 1.0


@inline
def mode_score(below: float, n: float, mean: float, sd: float) -> float:
    """mean + sd·x at the root of f(x) = (n - 1)Φ(x) + x·Φ(x)Φ(-x)/φ(x) - below.

    The root is itself a plotting position, with a margin that rises from π/4 in the middle to 1
    in the tails. `approx` takes one margin for all ranks. A closer fit lets Halley's method stop
    after one step, or two for small n and the outermost ranks.
    """
    others = n - 1.0
    p = plotting_position(below, others, 0.8)
    depth = 6.614 - log(p - p * p)
    margin = 1.0 - 0.5 / (depth - 10.47 + 38.4 / depth)
    p = plotting_position(below, others, margin)
    x = normal_quantile(p)
    while True:
        density = exp(-0.5 * x * x) / SQRT_TAU
        spread = (p - p * p) / density
        tilt = 1.0 - 2.0 * p + x * spread  # the derivative of spread
        slope = others * density + spread + x * tilt
        step = (others * p - below + x * spread) / slope
        x -= step * slope / (slope - step * (tilt + x * (0.5 * slope - n * density)))
        if not step * step > 1e-10:  # what remains is of the order of step³
            return mean + sd * x
        p = standard_cdf(x)


def lower_score(below: float, n: float, method: str) -> float:
    above = n - 1.0 - below
    if method in ("mean", "median"):
        check_range("rank_to_score", "n", n, 1.0, MAX_SCIPY_COUNT)
        need_scipy("rank_to_score", f'method "{method}"')
        if below == above:
            return 0.0
        if method == "median":
            return median_score(below, above)
        return expected_score(below, above, mode_score(below, n, 0.0, 1.0))
    if below == above:
        return 0.0
    if method == "naive":
        return normal_quantile(below / (n - 1.0)) if below > 0.0 else -inf
    margin = 1.0 - 0.5 / log(n + 1.0) if method == "approx" else fixed_margin(method)
    return normal_quantile(plotting_position(below, n - 1.0, margin))


def check_scoring(function: str, mean: float, sd: float, method: str) -> str:
    """For `normal_scores`, whose errors should bear its own name."""
    check_scale(function, mean, sd)
    return choose(function, "method", method, SCORE_METHODS)


def rank_to_score(rank: float, n: float, mean: float, sd: float, method: str) -> float:
    check_rank("rank_to_score", rank, n)
    check_scale("rank_to_score", mean, sd)
    if rank - 1.0 > n - rank:
        below = n - rank
        sd = -sd
    else:
        below = rank - 1.0
    if method != "mode":
        method = choose("rank_to_score", "method", method, SCORE_METHODS)
        if method != "mode":
            return mean + sd * lower_score(below, n, method) + 0.0
    return mode_score(below, n, mean, sd)
