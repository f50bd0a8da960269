"""Rates from up and down votes: Wilson's bounds and their relatives."""

from math import sqrt
from typing import Annotated, NamedTuple

from rankstats.numerics.directives import inline
from rankstats.numerics.floats import MAX_COUNT, product_or_zero, quotient_or_limit, round_down
from rankstats.numerics.normal import computed_z, critical_z
from rankstats.numerics.quantiles import beta_bounds, beta_quantile, beta_upper_quantile

from .declare import Scalar, declare
from .kinds import (
    MIN_SHAPE,
    Confidence,
    Sides,
    Successes,
    Trials,
    check_whole,
    is_confidence,
    is_sides,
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
def upward_margin(k: float, n: float, z: float) -> float:
    """What the upper bound's numerator adds to k: z²/2 + z·√(k(n-k)/n + z²/4)."""
    return z * (0.5 * z + sqrt((1.0 - k / n) * k + 0.25 * z * z))


@inline
def lower_formula(k: float, n: float, z: float) -> float:
    """With a minus sign the usual form cancels for small k.

    The two bounds multiply to k²/(n(n + z²)), which gives this one from positive terms alone.
    """
    return k / n / (1.0 + upward_margin(k, n, z) / k)


@inline
def lower_bound(k: float, n: float, z: float) -> float:
    if k >= TINY:
        return lower_formula(k, n, z)
    return 0.0 if k == 0.0 else faint_lower_bound(k, n, z)


@inline
def upper_bound(k: float, n: float, z: float) -> float:
    if k >= TINY or (k == 0.0 and n >= TINY):
        # Rounding must not carry the bound below the rate or above 1.
        return min(max((k + upward_margin(k, n, z)) / (n + z * z), k / n), 1.0)
    return 1.0 if k == n else faint_upper_bound(k, n, z)


def faint_lower_bound(k: float, n: float, z: float) -> float:
    """For votes decayed almost to nothing: beside z², the variance under the root has vanished."""
    return product_or_zero(quotient_or_limit(k, n), quotient_or_limit(k, k + z * z))


def faint_upper_bound(k: float, n: float, z: float) -> float:
    return quotient_or_limit(abs(k) + z * z, n + z * z)


def lower_at_level(k: float, n: float, confidence: float, sides: int) -> float:
    return lower_bound(k, n, computed_z(confidence, sides))


def upper_at_level(k: float, n: float, confidence: float, sides: int) -> float:
    return upper_bound(k, n, computed_z(confidence, sides))


@inline
def is_computed_level(confidence: float) -> bool:
    """The inlined formula repeats z, which is free only if the level is a constant.

    SQL cannot ask that. A level of over six decimals was computed, most likely for each row.
    """
    return round_down(1e6 * confidence + 0.5) / 1e6 != confidence


@inline
def has_successes(successes: float, trials: float, confidence: float, sides: int) -> bool:
    return (
        is_confidence(confidence) and is_sides(sides) and TINY <= successes <= trials <= MAX_COUNT
    )


@declare(
    Scalar,
    cost=(330, 24),
    inlined_in="sql",
    usual_if=has_successes,
    called_if=(is_computed_level, lower_at_level),
)
def wilson_lower(
    successes: Successes, trials: Trials, confidence: Confidence = 0.95, sides: Sides = 2
) -> float:
    """The lower Wilson bound on a rate. Sort by it to rank by votes."""
    if has_successes(successes, trials, confidence, sides):
        return lower_formula(successes, trials, critical_z(confidence, sides))
    return 0.0 if successes == 0.0 else lower_at_level(successes, trials, confidence, sides)


@declare(Scalar, cost=(350, 34), inlined_in="sql", called_if=(is_computed_level, upper_at_level))
def wilson_upper(
    successes: Successes, trials: Trials, confidence: Confidence = 0.95, sides: Sides = 2
) -> float:
    """The upper Wilson bound on a rate."""
    return upper_bound(successes, trials, critical_z(confidence, sides))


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
    return lower_bound(max(k - shift, 0.0), n, z), upper_bound(min(k + shift, n), n, z)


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
