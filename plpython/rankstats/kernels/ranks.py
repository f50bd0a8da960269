"""Normal scores: where the item at a given rank among n stands on a normal scale.

Every score is found in the lower half and mirrored. There Φ(x) is small and keeps its digits,
and the two halves come out exactly opposite.
"""

from math import exp, inf, log

from .checks import MAX_COUNT, MAX_SCIPY_COUNT, check_range, check_rank, check_scale, choose
from .host import inline, need_scipy
from .normal import SQRT_TAU
from .order_statistics import expected_score, median_score
from .primitives import normal_quantile

SCORE_METHODS = (
    "mode", "approx", "naive", "blom", "tukey", "rankit", "van_der_waerden", "mean", "median",
)  # fmt: skip


@inline
def plotting_position(below: float, n: float, margin: float) -> float:
    """(rank - c)/(n - 2c + 1), where margin = 1 - c."""
    return (below + margin) / (n - 1.0 + 2.0 * margin)


@inline
def fixed_margin(method: str) -> float:
    if method == "blom":
        return 0.625
    if method == "tukey":
        return 2.0 / 3.0
    return 0.5 if method == "rankit" else 1.0


@inline
def approx_margin(n: float) -> float:
    return 1.0 - 0.5 / log(n + 1.0)


def mode_score(below: float, n: float) -> float:
    """The root of (n - 1)·p + x·p(1 - p)/φ(x) - below, where p = Φ(x).

    As a function of p that is almost a straight line, so Newton's method on p needs one step for
    large n and two or three for small.
    """
    others = n - 1.0
    margin = approx_margin(n)
    p = plotting_position(below, n, margin)
    for _ in range(8):
        x = normal_quantile(p)
        stretch = SQRT_TAU * exp(0.5 * x * x)  # dx/dp
        spread = stretch * p * (1.0 - p)
        pull = x * spread
        step = (others * p - below + pull) / (
            others + stretch * (spread + x * (1.0 - 2.0 * p + pull))
        )
        p -= step
        # A step leaves a relative error under (step/p)²/n.
        if step * step < 2e-15 * n * p * p:
            break
    return normal_quantile(p)


def lower_score(below: float, above: float, n: float, method: str) -> float:
    if method in ("mean", "median"):
        check_range("rank_to_score", "n", n, 1.0, MAX_SCIPY_COUNT)
        need_scipy("rank_to_score", f'method "{method}"')
        if method == "median":
            return 0.0 if below == above else median_score(below, above)
        return 0.0 if below == above else expected_score(below, above, mode_score(below, n))
    if below == above:
        return 0.0
    if method == "mode":
        return mode_score(below, n)
    if method == "naive":
        return normal_quantile(below / (n - 1.0)) if below > 0.0 else -inf
    margin = fixed_margin(method) if method != "approx" else approx_margin(n)
    return normal_quantile(plotting_position(below, n, margin))


def check_scoring(function: str, mean: float, sd: float, method: str) -> str:
    """For `normal_scores`, whose errors should bear its own name."""
    check_scale(function, mean, sd)
    return choose(function, "method", method, SCORE_METHODS)


def rank_to_score(rank: float, n: float, mean: float, sd: float, method: str) -> float:
    check_rank("rank_to_score", rank, n, MAX_COUNT)
    check_scale("rank_to_score", mean, sd)
    below = rank - 1.0
    above = n - rank
    if below > above:
        below = above
        above = rank - 1.0
        sd = -sd
    if method == "mode" and below != above:
        return mean + sd * mode_score(below, n)
    method = choose("rank_to_score", "method", method, SCORE_METHODS)
    return mean + sd * lower_score(below, above, n, method)
