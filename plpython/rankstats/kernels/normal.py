"""The normal distribution. Each tail comes from erfc: 1 - Φ(x) is 0 from x = 8.3 on."""

from math import erfc, inf, log

from .checks import check_point, check_range, check_scale
from .host import inline
from .primitives import exp_or_zero, normal_quantile, over, times

SQRT_HALF = 0.7071067811865476
SQRT_TAU = 2.5066282746310007
# Beyond this many sd, a density is 0 however small the sd and however large the sample.
FAR_OUT = 50.0


@inline
def standard_cdf(z: float) -> float:
    return times(0.5, erfc(-SQRT_HALF * z))


@inline
def critical_z(confidence: float, sides: float) -> float:
    return 0.0 - normal_quantile((1.0 - confidence) / sides)


def standardize(function: str, x: float, mean: float, sd: float) -> float:
    check_point(function, "x", x)
    check_scale(function, mean, sd)
    distance = x - mean
    return over(distance, sd)


def weighted_density(z: float, sd: float, log_weight: float) -> float:
    """exp(log_weight)·φ(z)/sd, summed in logs so that no factor underflows alone."""
    half = times(0.5, z)
    exponent = log_weight - times(half, z) - log(sd)
    height = exp_or_zero(exponent)
    return over(height, SQRT_TAU)


def norm_pdf(x: float, mean: float, sd: float) -> float:
    z = standardize("norm_pdf", x, mean, sd)
    return weighted_density(z, sd, 0.0) if abs(z) < FAR_OUT else 0.0


def norm_cdf(x: float, mean: float, sd: float) -> float:
    z = standardize("norm_cdf", x, mean, sd)
    return standard_cdf(z)


def norm_sf(x: float, mean: float, sd: float) -> float:
    z = -standardize("norm_sf", x, mean, sd)
    return standard_cdf(z)


def norm_ppf(q: float, mean: float, sd: float) -> float:
    check_range("norm_ppf", "q", q, 0.0, 1.0)
    check_scale("norm_ppf", mean, sd)
    if q == 0.0:
        return -inf
    if q == 1.0:
        return inf
    return mean + sd * normal_quantile(q)
