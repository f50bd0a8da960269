"""The beta distribution."""

from math import exp

from rankstats.numerics.beta import tail_containing
from rankstats.numerics.floats import complement
from rankstats.numerics.quantiles import beta_quantile, beta_upper_quantile

from .declare import Scalar, declare
from .kinds import Number, Probability, Shape


@declare(Scalar, cost=(1100, 1200))
def beta_cdf(x: Number, a: Shape, b: Shape) -> float:
    """The share of Beta(a, b) at or below x."""
    if not 0.0 < x < 1.0:
        return 1.0 if x > 0.0 else 0.0
    is_lower, log_tail = tail_containing(a, b, x)
    return exp(log_tail) if is_lower else complement(log_tail)


@declare(Scalar, cost=(2100, 2700))
def beta_ppf(q: Probability, a: Shape, b: Shape) -> float:
    """The point with a share q of Beta(a, b) below it."""
    if not 0.0 < q < 1.0:
        return abs(q)
    return beta_quantile(a, b, q) if q <= 0.5 else beta_upper_quantile(a, b, 1.0 - q)
