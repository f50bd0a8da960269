"""How likely a count is: by chance about one rate, or when the true rate is itself a draw.

True rates are Beta(Mμ, M(1 − μ)) or Gamma(Mμ, rate M), as in the league tables. M is the strength:
the trials, or the exposure, at which chance and the true spread are equal.
"""

from math import inf

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammainc, gammaincc, ndtr

from rankstats.functions.beta import beta_cdf

Floats = NDArray[np.float64]
Tails = tuple[Floats, Floats]  # of the count or less, and of the count or more

TINY = 1e-100  # in place of a shape of 0
VAST = 1e50  # trials to a unit of exposure, which make a binomial a Poisson and a beta a gamma


def beta_below(a: Floats, b: Floats, other_a: Floats, other_b: Floats) -> Floats:
    """P(Beta(a, b) < Beta(other_a, other_b)), by the saddle point of the four as a 2 × 2 table."""
    cells = np.array(np.broadcast_arrays(a, b, other_a, other_b))
    total = cells.sum(axis=0)
    rows, columns = (a + b, other_a + other_b), (a + other_a, b + other_b)
    expected = np.array([row * column / total for row in rows for column in columns])
    excess = (a * other_b - b * other_a) / total
    signs = np.array([1.0, -1.0, -1.0, 1.0])
    gaps = np.multiply.outer(signs, excess)
    # As log1p, since counts can be so large that their own logarithms would hide the gaps.
    deviance = 2 * (cells * np.log1p(np.maximum(gaps / expected, 1e-16 - 1)) - gaps).sum(axis=0)
    root = np.sign(excess) * np.sqrt(np.abs(deviance))
    score = excess * np.sqrt(total * expected[0] * expected[3] / cells.prod(axis=0))
    with np.errstate(divide="ignore", invalid="ignore"):
        skew = np.log(score / root) / root
    # That is 0/0 at the centre, where this is its limit.
    information = (1 / expected).sum(axis=0)
    slope = np.tensordot(signs, 1 / (6 * information * expected**2) - 0.5 / expected, 1)
    tail: Floats = ndtr(-root - np.where(np.abs(root) > 1e-3, skew, slope / np.sqrt(information)))
    return tail


class Rates:
    """Successes in trials. Tails are smooth between whole counts, so that limits are curves."""

    highest = 1.0
    extra = 1.0  # true rates have the variance μ(1 − μ)/(M + extra)

    def variance(self, mean: Floats) -> Floats:
        return mean * (1.0 - mean)

    def chance_tails(self, k: Floats, n: Floats, rate: float) -> Tails:
        @np.vectorize
        def at_least(k: float, n: float, p: float) -> float:
            return beta_cdf(p, k, n - k + 1.0) if k > TINY else 1.0

        return at_least(n - k, n, 1.0 - rate), at_least(k, n, rate)

    def tails(self, k: Floats, n: Floats, mean: Floats, strength: Floats) -> Tails:
        def at_least(k: Floats, p: Floats, q: Floats) -> Floats:
            tail = beta_below(np.maximum(k, TINY), n - k + 1.0, strength * p, strength * q)
            return np.where(k > 0.0, tail, 1.0)

        return at_least(n - k, 1.0 - mean, mean), at_least(k, mean, 1.0 - mean)


class Events:
    """Events in an exposure, likewise."""

    highest = inf
    extra = 0.0

    def variance(self, mean: Floats) -> Floats:
        return mean

    def chance_tails(self, k: Floats, n: Floats, rate: float) -> Tails:
        return gammaincc(k + 1.0, rate * n), np.where(k > 0.0, gammainc(k + TINY, rate * n), 1.0)

    def tails(self, k: Floats, n: Floats, mean: Floats, strength: Floats) -> Tails:
        def at_least(k: Floats) -> Floats:
            return beta_below(k + TINY, VAST * n, strength * mean, VAST * strength)

        return 1.0 - at_least(k + 1.0), np.where(k > 0.0, at_least(k), 1.0)


Family = Rates | Events
