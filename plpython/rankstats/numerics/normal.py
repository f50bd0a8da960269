"""The standard normal. Each tail comes from erfc: 1 - Φ(x) is 0 from x = 8.3 on."""

from math import erfc, exp, inf, log, log1p
from statistics import NormalDist
from typing import NamedTuple

from .directives import inline, inline_in_statements
from .floats import polynomial, product_or_zero, quotient_or_limit

SQRT_HALF = 0.7071067811865476
SQRT_TAU = 2.5066282746310007
# (1 + 2x)·exp(x²)·erfc(x) in t = (x - 4)/(x + 4), a form due to Shepherd and Laframboise (1981).
# Interpolated at 23 Chebyshev points by mpmath's chebyfit. Peak error in doubles: 6e-16.
SCALED_ERFC = (
    1.2329951186255526, -0.139621116840557, 0.015379652102618402,
    0.06809705425420673, -0.10103906603618064, 0.0937328350110569,
    -0.06633036581541651, 0.03716751538360477, -0.016197734020451597,
    0.005031971017234254, -0.0007577735257382458, -0.0001992610018544279,
    0.00015062257137043143, -2.4387691264306046e-05, -1.1224122281497544e-05,
    5.6894090899650724e-06, 2.968409172531307e-07, -8.019174684327191e-07,
    7.202517584836005e-08, 9.290772873032215e-08, -1.673812797437216e-08,
    -6.984021100158542e-09, 1.6403183696752708e-09,
)  # fmt: skip


def normal_quantile(p: float) -> float:
    """Φ⁻¹(p) for 0 < p < 1."""
    return NormalDist().inv_cdf(p)


@inline
def upper_quantile(tail: float) -> float:
    return 0.0 - normal_quantile(tail)


@inline_in_statements
def critical_z(confidence: float, sides: int) -> float:
    return upper_quantile((1.0 - confidence) / sides)


class CriticalZ(NamedTuple):
    z: float
    square: float


@inline
def critical_z_and_square(confidence: float, sides: int) -> CriticalZ:
    z = critical_z(confidence, sides)
    return CriticalZ(z, z * z)


@inline
def standard_cdf(z: float) -> float:
    return product_or_zero(0.5, erfc(-SQRT_HALF * z))


def scaled_erfc(x: float) -> float:
    """exp(x²)·erfc(x) for x ≥ 0, which does not underflow."""
    return polynomial((x - 4.0) / (x + 4.0), SCALED_ERFC) / (1.0 + 2.0 * x)


def log_standard_cdf(z: float) -> float:
    if z > 0.0:
        return log1p(-standard_cdf(-z)) + 0.0
    if z > -30.0:
        return log(standard_cdf(z))
    if z < -1.8e154:  # z²/2 would overflow
        return -inf
    return log(0.5 * scaled_erfc(-SQRT_HALF * z)) - 0.5 * z * z


@inline
def weighted_density(z: float, sd: float, log_weight: float) -> float:
    """exp(log_weight)·φ(z)/sd, summed in logs so that no factor underflows alone."""
    half_square = 0.5 * z * z if abs(z) > 1e-150 else 0.0
    return quotient_or_limit(exp(log_weight - half_square - log(sd)), SQRT_TAU)
