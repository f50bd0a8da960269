"""Beta quantiles, solved on the forward function.

scipy's betaincinv is silently wrong on ordinary input: for (1000, 9096, 0.975) it gives 0.2507,
where 0.10495 is right. The unknown here is the log-odds, so x and 1 - x both keep their digits.
"""

from math import log, sqrt

from scipy.special.cython_special import betainc, betaincc

from .host import inline
from .log_odds import expit, solve_log_odds
from .primitives import normal_quantile


@inline
def beta_cdf_at_log_odds(a: float, b: float, t: float) -> float:
    # betaincc is several times slower, so it is kept for where x would round towards 1.
    return betainc(a, b, expit(t)) if t < 5.0 else betaincc(b, a, expit(-t))


def log_odds_quantile(a: float, b: float, tail: float) -> float:
    z = normal_quantile(tail)

    def miss(t: float) -> float:
        """In normal deviates, where the cdf is close to a straight line."""
        cdf = beta_cdf_at_log_odds(a, b, t)
        return normal_quantile(cdf) - z if 0.0 < cdf < 1.0 else 80.0 * (cdf - 0.5)

    spread = min(sqrt(1.0 / a + 1.0 / b), 10.0)
    # The first term of the Cornish-Fisher series, where the shapes are large enough for it.
    skew = (z * z + 2.0) / 6.0 * (1.0 / b - 1.0 / a) if spread < 1.0 else 0.0
    return solve_log_odds(miss, log(a / b) + z * spread + skew, spread)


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
