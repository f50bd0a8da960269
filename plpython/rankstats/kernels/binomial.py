"""The binomial probability of one count, and its log."""

from math import inf, log, log1p

from .checks import MAX_COUNT, check_point, check_range, check_whole
from .host import inline
from .primitives import exp_or_zero
from .saddle_point import saddle_point

HALF_WIDTH = 67108864.0  # 2^26: two factors this wide multiply exactly
SPLITTER = 134217729.0  # 2^27 + 1


@inline
def check_binomial(function: str, n: float, p: float, largest: float) -> None:
    check_range(function, "n", n, 0.0, largest)
    check_whole(function, "n", n)
    check_range(function, "p", p, 0.0, 1.0)


def product_error(a: float, b: float) -> float:
    """What rounding drops from a·b (Dekker, 1971)."""
    a_high = SPLITTER * a - (SPLITTER * a - a)
    b_high = SPLITTER * b - (SPLITTER * b - b)
    a_low = a - a_high
    b_low = b - b_high
    return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low


def log_pmf_at_edge(k: float, n: float, p: float) -> float:
    if k == 0.0 and (n == 0.0 or p == 0.0):
        return 0.0
    if k == 0.0 and p < 1.0:
        return n * log1p(-p)
    if k == n and p > 0.0:
        return n * log(p)
    return -inf


@inline
def inner_log_pmf(k: float, n: float, p: float) -> float:
    rest = n - k
    k_mean = n * p
    rest_mean = n * (1.0 - p)
    # The result hangs on k - np, so the rounding of np must not reach it.
    if n < HALF_WIDTH:
        p_high = p + HALF_WIDTH - HALF_WIDTH  # p to 26 binary places
        excess = k - n * p_high - n * (p - p_high)
    else:
        excess = k - k_mean - product_error(n, p)
    return saddle_point(k, rest, n, k_mean, rest_mean, excess)


@inline
def checked_log_pmf(function: str, k: float, n: float, p: float) -> float:
    # Valid and at no edge, as most input is, in one test.
    if 0.0 < k < n <= MAX_COUNT and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
        return inner_log_pmf(k, n, p)
    check_point(function, "k", k)
    check_binomial(function, n, p, MAX_COUNT)
    return log_pmf_at_edge(k, n, p)


def binom_logpmf(k: float, n: float, p: float) -> float:
    return checked_log_pmf("binom_logpmf", k, n, p)


def binom_pmf(k: float, n: float, p: float) -> float:
    log_term = checked_log_pmf("binom_pmf", k, n, p)
    return exp_or_zero(log_term)
