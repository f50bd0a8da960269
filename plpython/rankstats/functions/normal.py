"""The normal distribution."""

from math import inf

from rankstats.numerics.directives import inline
from rankstats.numerics.floats import quotient_or_limit
from rankstats.numerics.normal import (
    log_standard_cdf,
    normal_quantile,
    standard_cdf,
    weighted_density,
)

from .declare import Scalar, declare
from .kinds import MAX_SCORE, MIN_SD, Number, Probability, Score, Sd

# Beyond this many sd, a density is 0 however small the sd and however large the sample.
FAR_OUT = 50.0


@inline
def standardized(x: float, mean: float, sd: float) -> float:
    return quotient_or_limit(x - mean, sd)


@declare(Scalar, cost=(320, 150))
def norm_pdf(x: Number, mean: Score = 0.0, sd: Sd = 1.0) -> float:
    """The normal density at x."""
    z = standardized(x, mean, sd)
    return weighted_density(z, sd, 0.0) if abs(z) < FAR_OUT else 0.0


@declare(Scalar, cost=(280, 97))
def norm_cdf(x: Number, mean: Score = 0.0, sd: Sd = 1.0) -> float:
    """The share of a normal distribution at or below x."""
    return standard_cdf(standardized(x, mean, sd))


@declare(Scalar, cost=(290, 98))
def norm_sf(x: Number, mean: Score = 0.0, sd: Sd = 1.0) -> float:
    """The share of a normal distribution above x."""
    return standard_cdf(-standardized(x, mean, sd))


@declare(Scalar, cost=(310, 170))
def norm_logcdf(x: Number, mean: Score = 0.0, sd: Sd = 1.0) -> float:
    """ln of the share of a normal distribution at or below x, also where that underflows."""
    return log_standard_cdf(standardized(x, mean, sd))


@declare(Scalar, cost=(320, 180))
def norm_logsf(x: Number, mean: Score = 0.0, sd: Sd = 1.0) -> float:
    """ln of the share of a normal distribution above x, also where that underflows."""
    return log_standard_cdf(-standardized(x, mean, sd))


@inline
def is_inner_share(q: float, mean: float, sd: float) -> bool:
    return 0.0 < q < 1.0 and abs(mean) <= MAX_SCORE and MIN_SD <= sd <= MAX_SCORE


@declare(Scalar, cost=(270, 130), usual_if=is_inner_share)
def norm_ppf(q: Probability, mean: Score = 0.0, sd: Sd = 1.0) -> float:
    """The point with a share q of a normal distribution below it."""
    if not is_inner_share(q, mean, sd):
        return inf if q == 1.0 else -inf
    return mean + sd * normal_quantile(q)
