"""Confidence intervals for a rate."""

from math import sqrt

from .beta_quantile import beta_bounds, beta_quantile, beta_upper_quantile
from .checks import MAX_COUNT, MAX_SCIPY_COUNT, check_counts, check_level, check_whole, choose
from .host import need_scipy
from .normal import critical_z
from .primitives import over, times
from .wilson import lower_bound, upper_bound

INTERVAL_METHODS = ("wilson", "wilson_cc", "agresti_coull", "clopper_pearson", "jeffreys")

RateInterval = tuple[float, float]


def binom_interval(
    successes: float, trials: float, confidence: float, sides: int, method: str
) -> RateInterval:
    method = choose("binom_interval", "method", method, INTERVAL_METHODS)
    uses_scipy = method in ("clopper_pearson", "jeffreys")
    largest = MAX_SCIPY_COUNT if uses_scipy else MAX_COUNT
    check_counts("binom_interval", "", successes, trials, largest)
    check_level("binom_interval", confidence, sides)
    if method in ("wilson_cc", "clopper_pearson"):
        check_whole("binom_interval", "successes", successes)
        check_whole("binom_interval", "trials", trials)
    z = critical_z(confidence, sides)
    if uses_scipy:
        need_scipy("binom_interval", f'method "{method}"')
        lower, upper = beta_interval(successes, trials, (1.0 - confidence) / sides, method)
    elif trials == 0.0:
        return 0.0, 1.0
    elif method == "agresti_coull":
        total = trials + z * z
        centre = over(successes + 0.5 * z * z, total)
        complement = over(trials - successes + 0.5 * z * z, total)
        margin = sqrt(times(times(centre, complement), z * z / total))
        lower = max(centre - margin, 0.0)
        upper = min(centre + margin, 1.0)
    else:
        # The continuity correction is Wilson's interval with the count moved outward by a half.
        shift = 0.5 if method == "wilson_cc" else 0.0
        lower = lower_bound(max(successes - shift, 0.0), trials, z)
        upper = upper_bound(min(successes + shift, trials), trials, z)
    return 0.0 if successes == 0.0 else lower, 1.0 if successes == trials else upper


def beta_interval(k: float, n: float, tail: float, method: str) -> RateInterval:
    if method == "jeffreys":
        return beta_bounds(k + 0.5, n - k + 0.5, tail)
    lower = beta_quantile(k, n - k + 1.0, tail) if k > 0.0 else 0.0
    upper = beta_upper_quantile(k + 1.0, n - k, tail) if k < n else 1.0
    return lower, upper
