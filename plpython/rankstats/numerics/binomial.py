"""Binomial probabilities and tails in logs, and searches along them."""

from collections.abc import Callable
from math import inf, log, log1p

from . import beta
from .directives import inline
from .floats import MAX_COUNT, is_whole, product_error, round_down
from .saddle_point import saddle_point

HALF_WIDTH = 67108864.0  # 2^26: two factors this wide multiply exactly


def log_pmf_at_edge(k: float, n: float, p: float) -> float:
    if k == 0.0 and (n == 0.0 or p == 0.0):
        return 0.0
    if k == 0.0 and p < 1.0:
        return n * log1p(-p)
    if k == n and p > 0.0:
        return n * log(p)
    return -inf


@inline
def is_inner(k: float, n: float, p: float) -> bool:
    return 0.0 < k < n <= MAX_COUNT and 0.0 < p < 1.0 and is_whole(k) and is_whole(n)


@inline
def log_pmf(k: float, n: float, p: float) -> float:
    if not is_inner(k, n, p):
        return log_pmf_at_edge(k, n, p)
    # The result hangs on k - np, so the rounding of np must not reach it.
    p_high = p + HALF_WIDTH - HALF_WIDTH  # p to 26 binary places
    excess = (
        k - n * p_high - n * (p - p_high) if n < HALF_WIDTH else k - n * p - product_error(n, p)
    )
    return saddle_point(k, n - k, n, n * p, n * (1.0 - p), excess)


@inline
def tail_away_from_mean(k: float, n: float, p: float) -> tuple[bool, float]:
    """Whether the tail away from the mean is the lower one, P(X ≤ k), and its log.

    The other is its complement, so the log of either is right where it underflows or rounds to 1.
    """
    if not (0.0 <= k < n and 0.0 < p < 1.0):
        return k < 0.0 or (k < n and p > 0.0), -inf
    count = round_down(k)
    if p == 0.5 and count + 1.0 == n - count:
        return False, log(0.5)
    is_below_p, log_tail = beta.tail_containing(count + 1.0, n - count, p)
    return not is_below_p, log_tail  # the beta's mass below p is P(X > k)


@inline
def least_count(holds: Callable[[float], bool], guess: float, low: float, high: float) -> float:
    """The least count from `low` on for which `holds` is true. At `high` it is taken to be.

    Strides double outward from the guess, so a good guess takes two probes and the worst 110.
    """
    probe = min(max(round_down(guess + 0.5), low), high - 1.0)
    stride = 1.0
    for _ in range(200):
        if low >= high:
            return low
        if not low <= probe < high:
            probe = low + round_down(0.5 * (high - low))
        if holds(probe):
            high = probe
            probe -= stride
        else:
            low = probe + 1.0
            probe += stride
        stride *= 2.0
    raise ArithmeticError("a search along the binomial did not end")
