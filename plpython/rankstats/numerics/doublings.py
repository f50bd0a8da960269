"""Sums of powers of 2, kept as their exponents so that they cannot overflow."""

from math import log

from .directives import inline
from .floats import exp_in_range

LN_2 = log(2.0)
NEGLIGIBLE = -64.0  # 1 + 2^-64 is 1


@inline
def as_share(doublings: float) -> float:
    """2^doublings, for doublings ≤ 0. It stops at a negligible share, and so never underflows."""
    return exp_in_range(LN_2 * max(doublings, NEGLIGIBLE))


@inline
def log2_sum(a: float, b: float) -> float:
    """log₂(2^a + 2^b)."""
    return max(a, b) + log(1.0 + as_share(-abs(a - b))) / LN_2
