"""The log of a binomial term in Loader's saddle-point form (2000).

    ln[C(n, k) p^k q^(n-k)] = δ(n) - δ(k) - δ(n-k) - D(k, np) - D(n-k, nq) - ½ ln(2π k(n-k)/n)

The textbook sum of lgammas subtracts numbers of size n ln n. Here those have cancelled on paper,
and what remains adds up with one sign.
"""

from math import atanh, log, tau

from .directives import inline
from .floats import polynomial
from .gamma import stirling_error

# 2(atanh v - v)/v³ in u = v² ≤ 0.01: a Chebyshev fit of degree 4. Peak error 4e-14.
ATANH_REMAINDER = (
    0.6666666666666974,
    0.39999999984648377,
    0.2857144084154546,
    0.22218793500791942,
    0.18571915277631218,
)


@inline
def deviance(x: float, mean: float, excess: float) -> float:
    """D = x ln(x/mean) - excess, given excess = x - mean.

    With v = excess/(x + mean), ln(x/mean) is 2 atanh v, whose first term cancels the excess.
    """
    v = excess / (x + mean)
    u = v * v
    if u < 0.01:
        return v * (excess + x * u * polynomial(u, ATANH_REMAINDER))
    if u < 0.25:
        return 2.0 * x * atanh(v) - excess
    return x * (log(x / mean) if mean > 1e-280 else log(x) - log(mean)) - excess


@inline
def saddle_point(
    k: float, rest: float, n: float, k_mean: float, rest_mean: float, excess: float
) -> float:
    """The form above for real k, rest > 0, given n = k + rest, np, nq and excess = k - np."""
    return (
        stirling_error(n)
        - stirling_error(k)
        - stirling_error(rest)
        - deviance(k, k_mean, excess)
        - deviance(rest, rest_mean, -excess)
        - 0.5 * log(tau * k * rest / n)
    )


def log_binomial_term(k: float, rest: float, p: float, q: float, excess: float) -> float:
    n = k + rest
    return saddle_point(k, rest, n, n * p, n * q, excess)
