"""The maximum of a prior's likelihood, from nothing but its 60-digit values."""

import mpmath as mp
from scipy import optimize

STEP = mp.mpf("1e-15")  # of the finite differences
WEAKEST = 1e-4  # where the search for the highest peak starts


def best_location(log_likelihood, location):
    """Newton's method, in steps of at most 1."""
    for _ in range(100):
        left, middle, right = (log_likelihood(location + i * STEP) for i in (-1, 0, 1))
        move = STEP / 2 * (right - left) / abs(left - 2 * middle + right)
        location += min(max(move, -1), 1)
        if abs(move) < 1e-13:
            return location
    raise ArithmeticError("the location has not converged")


def maximise(log_likelihood, rough_location, cap):
    """The (location, strength) at the peak, with strength at most `cap`.

    The location is unbounded, and `rough_location(strength)` is near its best value.
    """

    def located(log_strength):
        strength = mp.exp(log_strength)
        location = best_location(lambda x: log_likelihood(x, strength), rough_location(strength))
        return location, strength

    def slope(log_strength):
        location, strength = located(log_strength)
        rise = log_likelihood(location, strength * (1 + STEP)) - log_likelihood(location, strength)
        return float(rise / STEP)

    def rough_height(log_strength):
        strength = mp.exp(log_strength)
        return log_likelihood(rough_location(strength), strength)

    top = mp.log(cap)
    here = max((top - i for i in range(int(top - mp.log(WEAKEST)) + 1)), key=rough_height)
    direction = 1 if slope(here) > 0 else -1
    while here + direction < top + 0.5:
        if slope(here + direction) * direction < 0:
            return located(optimize.brentq(slope, here, here + direction, xtol=1e-13))
        here += direction
    return located(top)
