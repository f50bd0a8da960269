"""Beta quantiles, solved on the forward function.

scipy's betaincinv is silently wrong on ordinary input: for (1000, 9096, 0.975) it gives 0.2507,
where 0.10495 is right. The unknown here is the log-odds, so x and 1 - x both keep their digits.
"""

from math import log, sqrt

from scipy.special.cython_special import betainc, betaincc

from .log_odds import expit, solve_log_odds
from .primitives import normal_quantile


def beta_cdf_at_log_odds(a: float, b: float, t: float) -> float:
    # betaincc is several times slower, so it is kept for where x would round towards 1.
    return float(betainc(a, b, expit(t)) if t < 5.0 else betaincc(b, a, expit(-t)))


def log_odds_quantile(a: float, b: float, tail: float) -> float:
    z = normal_quantile(tail)

    def miss(t: float) -> float:
        """In normal deviates, where the cdf is close to a straight line."""
        return normal_quantile(min(max(beta_cdf_at_log_odds(a, b, t), 1e-300), 1.0 - 1e-16)) - z

    spread = min(sqrt(1.0 / a + 1.0 / b), 10.0)
    return solve_log_odds(miss, log(a / b) + z * spread, spread)


def beta_quantile(a: float, b: float, tail: float) -> float:
    """The x that has `tail` ≤ ½ of Beta(a, b) below it."""
    return expit(log_odds_quantile(a, b, tail))


def beta_upper_quantile(a: float, b: float, tail: float) -> float:
    """The x that has `tail` ≤ ½ of Beta(a, b) above it."""
    return expit(-log_odds_quantile(b, a, tail))


def beta_bounds(a: float, b: float, tail: float) -> tuple[float, float]:
    lower = beta_quantile(a, b, tail)
    # At a tail of ½ both are the median, and rounding could cross them.
    return lower, max(lower, beta_upper_quantile(a, b, tail))
