"""Wilson's score interval (1927): (k + z²/2 ∓ z·√(k(n-k)/n + z²/4)) / (n + z²).

With the minus sign that cancels for small k. The two bounds multiply to k²/(n(n + z²)), which gives
the lower one from a sum of positive terms.
"""

from math import sqrt

from .checks import MAX_COUNT, TINY, check_counts, check_level, is_level
from .host import inline
from .normal import critical_z
from .primitives import over, times


@inline
def allowance(k: float, n: float, z: float) -> float:
    """What the upper bound's numerator adds to k."""
    return z * (0.5 * z + sqrt((1.0 - k / n) * k + 0.25 * z * z))


@inline
def lower_formula(k: float, n: float, z: float) -> float:
    return k / n / (1.0 + allowance(k, n, z) / k)


@inline
def upper_formula(k: float, n: float, z: float) -> float:
    # Rounding must not carry the bound below the rate or above 1.
    return min(max((k + allowance(k, n, z)) / (n + z * z), k / n), 1.0)


def lower_bound(k: float, n: float, z: float) -> float:
    if k >= TINY:
        return lower_formula(k, n, z)
    # Votes decayed almost to nothing: beside z², the variance under the root has vanished.
    return 0.0 if k == 0.0 else times(over(k, n), over(k, k + z * z))


def upper_bound(k: float, n: float, z: float) -> float:
    if k >= TINY:
        return upper_formula(k, n, z)
    return 1.0 if k == n else over(abs(k) + z * z, n + z * z)


def checked_bound(upper: bool, k: float, n: float, confidence: float, sides: float) -> float:
    function = "wilson_upper" if upper else "wilson_lower"
    check_counts(function, "", k, n, MAX_COUNT)
    check_level(function, confidence, sides)
    z = critical_z(confidence, sides)
    return upper_bound(k, n, z) if upper else lower_bound(k, n, z)


# The SQL edition makes each of these two a single CASE for the planner to inline. Its branches
# cannot raise, so folding constants is safe. Everything else, NULLs included, falls through.


@inline
def wilson_lower(successes: float, trials: float, confidence: float, sides: int) -> float:
    if is_level(confidence, sides):
        if TINY <= successes <= trials <= MAX_COUNT:
            z = critical_z(confidence, sides)
            return lower_formula(successes, trials, z)
        if successes == 0.0 and 0.0 <= trials <= MAX_COUNT:
            return 0.0
    return checked_bound(False, successes, trials, confidence, sides)


@inline
def wilson_upper(successes: float, trials: float, confidence: float, sides: int) -> float:
    if is_level(confidence, sides):
        if TINY <= successes <= trials <= MAX_COUNT or (
            successes == 0.0 and TINY <= trials <= MAX_COUNT
        ):
            z = critical_z(confidence, sides)
            return upper_formula(successes, trials, z)
        if successes == 0.0 and trials == 0.0:
            return 1.0
    return checked_bound(True, successes, trials, confidence, sides)
