"""The log of a binomial term in Loader's saddle-point form (2000).

    ln[C(n, k) p^k q^(n-k)] = δ(n) - δ(k) - δ(n-k) - D(k, np) - D(n-k, nq) - ½ ln(2π k(n-k)/n)

The textbook sum of lgammas subtracts numbers of size n ln n. Here those have cancelled on paper,
and what remains adds up with one sign.
"""

from math import atanh, log

from .host import inline
from .primitives import times

TAU = 6.283185307179586
SERIES_FROM = 20.0
# δ(1) to δ(19), after a placeholder for the index 0.
STIRLING_ERRORS = (
    0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093,
    0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096,
    0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953,
    0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404,
    0.004901395948434738, 0.004629153749334028, 0.004385560249232324,
)  # fmt: skip


@inline
def stirling_fraction(x: float) -> float:
    """δ(x) for x ≥ 20, by Stieltjes' continued fraction."""
    return 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))


def stirling_recurrence(x: float) -> float:
    total = 0.0
    while x < SERIES_FROM:
        total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
        x += 1.0
    return total + stirling_fraction(x)


@inline
def stirling_error(x: float) -> float:
    """δ(x) = ln x! - ln(√(2πx) (x/e)^x), for x > 0."""
    if x >= 300.0:
        return 1.0 / 12.0 / (x + 1.0 / 30.0 / x)  # the fraction's later terms no longer show
    if x >= SERIES_FROM:
        return stirling_fraction(x)
    return STIRLING_ERRORS[int(x)] if x.is_integer() else stirling_recurrence(x)


@inline
def atanh_remainder(u: float) -> float:
    """2(atanh v - v)/v³ at u = v² ≤ 0.01: a Chebyshev fit of degree 4, within 4e-14."""
    return 0.6666666666666974 + u * (
        0.39999999984648377
        + u * (0.2857144084154546 + u * (0.22218793500791942 + u * 0.18571915277631218))
    )


@inline
def deviance(x: float, mean: float, excess: float, v: float, u: float) -> float:
    """D = x ln(x/mean) - excess, given excess = x - mean, v = excess/(x + mean) and u = v².

    ln(x/mean) is 2 atanh v, whose first term cancels the excess when v is small.
    """
    if u < 0.01:
        return v * (excess + x * u * atanh_remainder(u))
    if u < 0.25:
        return 2.0 * x * atanh(v) - excess
    return x * (log(x / mean) if mean > 1e-280 else log(x) - log(mean)) - excess


@inline
def saddle_point(
    k: float, rest: float, n: float, k_mean: float, rest_mean: float, excess: float
) -> float:
    """The form above for k, rest > 0, given n = k + rest, np, nq and excess = k - np."""
    shortfall = -excess
    k_v = excess / (k + k_mean)
    k_u = k_v * k_v
    rest_v = shortfall / (rest + rest_mean)
    rest_u = rest_v * rest_v
    return (
        stirling_error(n)
        - stirling_error(k)
        - stirling_error(rest)
        - deviance(k, k_mean, excess, k_v, k_u)
        - deviance(rest, rest_mean, shortfall, rest_v, rest_u)
        - 0.5 * log(TAU * k * rest / n)
    )


def log_binomial_term(k: float, rest: float, p: float, q: float) -> float:
    """ln[C(k + rest, k) p^k q^rest] for real k, rest > 0, where p and q = 1 - p are not 0."""
    n = k + rest
    k_mean = n * p
    rest_mean = n * q
    excess = times(k, q) - times(rest, p)
    return saddle_point(k, rest, n, k_mean, rest_mean, excess)
