"""Rates from up and down votes: Wilson's bounds and their relatives."""

from math import sqrt
from typing import Annotated, NamedTuple

from rankstats.numerics.directives import inline
from rankstats.numerics.floats import product_or_zero, quotient_or_limit
from rankstats.numerics.normal import CriticalZ, critical_z, critical_z_and_square
from rankstats.numerics.quantiles import beta_bounds, beta_quantile, beta_upper_quantile

from .declare import Scalar, declare
from .kinds import (
    MIN_SHAPE,
    Confidence,
    Sides,
    Successes,
    Trials,
    check_whole,
    one_of,
)

# A product of two numbers above this, over a count, cannot underflow.
TINY = 1e-100

IntervalMethod = Annotated[
    str, one_of("wilson", "wilson_cc", "agresti_coull", "clopper_pearson", "jeffreys")
]


class RateInterval(NamedTuple):
    """A confidence interval for a rate."""

    lower: float
    upper: float


@inline
def upward_margin(k: float, n: float, level: CriticalZ) -> float:
    """What the upper bound's numerator adds to k: z²/2 + z·√(k(n-k)/n + z²/4)."""
    return level.z * (0.5 * level.z + sqrt((1.0 - k / n) * k + 0.25 * level.square))


@inline
def lower_bound(k: float, n: float, level: CriticalZ) -> float:
    """With a minus sign the usual form cancels for small k.

    The two bounds multiply to k²/(n(n + z²)), which gives this one from positive terms alone.
    """
    if k >= TINY:
        return k / n / (1.0 + upward_margin(k, n, level) / k)
    return 0.0 if k == 0.0 else faint_lower_bound(k, n, level.square)


@inline
def upper_bound(k: float, n: float, level: CriticalZ) -> float:
    if k >= TINY or (k == 0.0 and n >= TINY):
        # Rounding must not carry the bound below the rate or above 1.
        return min(max((k + upward_margin(k, n, level)) / (n + level.square), k / n), 1.0)
    return 1.0 if k == n else faint_upper_bound(k, n, level.square)


def faint_lower_bound(k: float, n: float, z_squared: float) -> float:
    """For votes decayed almost to nothing: beside z², the variance under the root has vanished."""
    return product_or_zero(quotient_or_limit(k, n), quotient_or_limit(k, k + z_squared))


def faint_upper_bound(k: float, n: float, z_squared: float) -> float:
    return quotient_or_limit(abs(k) + z_squared, n + z_squared)


@declare(Scalar, cost=(330, 24), inlined=True)
def wilson_lower(
    successes: Successes, trials: Trials, confidence: Confidence = 0.95, sides: Sides = 2
) -> float:
    """The lower Wilson bound on a rate. Sort by it to rank by votes."""
    return lower_bound(successes, trials, critical_z_and_square(confidence, sides))


@declare(Scalar, cost=(350, 34), inlined=True)
def wilson_upper(
    successes: Successes, trials: Trials, confidence: Confidence = 0.95, sides: Sides = 2
) -> float:
    """The upper Wilson bound on a rate."""
    return upper_bound(successes, trials, critical_z_and_square(confidence, sides))


@inline
def agresti_coull(k: float, n: float, z: float) -> tuple[float, float]:
    total = n + z * z
    centre = quotient_or_limit(k + 0.5 * z * z, total)
    complement = quotient_or_limit(n - k + 0.5 * z * z, total)
    margin = sqrt(product_or_zero(product_or_zero(centre, complement), z * z / total))
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


@inline
def interval_by(
    method: str, k: float, n: float, confidence: float, sides: int
) -> tuple[float, float]:
    tail = (1.0 - confidence) / sides
    if method == "jeffreys":
        return beta_bounds(k + 0.5, n - k + 0.5, tail)
    if method == "clopper_pearson":
        lower = beta_quantile(k, n - k + 1.0, tail) if k >= MIN_SHAPE else 0.0
        upper = beta_upper_quantile(k + 1.0, n - k, tail) if n - k >= MIN_SHAPE else 1.0
        return lower, max(lower, upper)
    z = critical_z(confidence, sides)
    if method == "agresti_coull":
        return agresti_coull(k, n, z)
    # The continuity correction is Wilson's interval with the count moved outward by a half.
    shift = 0.5 if method == "wilson_cc" else 0.0
    level = CriticalZ(z, z * z)
    return lower_bound(max(k - shift, 0.0), n, level), upper_bound(min(k + shift, n), n, level)


@declare(Scalar, cost=(600, 280))
def binom_interval(
    successes: Successes,
    trials: Trials,
    confidence: Confidence = 0.95,
    sides: Sides = 2,
    method: IntervalMethod = "wilson",
) -> RateInterval:
    """An interval for a rate: wilson, wilson_cc, agresti_coull, clopper_pearson or jeffreys."""
    if method == "wilson_cc":
        check_whole("successes", successes)
        check_whole("trials", trials)
    if trials == 0.0:
        return RateInterval(0.0, 1.0)
    lower, upper = interval_by(method, successes, trials, confidence, sides)
    return RateInterval(0.0 if successes == 0.0 else lower, 1.0 if successes == trials else upper)
