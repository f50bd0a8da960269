"""What an ordinary row of a funnel can show: by chance alone, or with the true rates' spread."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import ceil, fsum

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq

from .counts import TINY, Family, Floats, Tails

OUTLIER_TAIL = 0.001
SUSPECT_SHARE = 0.2  # outliers that are more than this are the spread
# Stricter than the limits: rows set aside together make each other look rarer than they are.
SUSPECT_TAIL = 0.0006
NODES = 40
NEGLIGIBLE = 14.0  # in log posterior density, below its peak
LEAST_SHAPE = 0.1  # of the true rates' distribution, which is then nearly all at 0


@dataclass(frozen=True)
class Limits(ABC):
    family: Family
    centre: float

    @abstractmethod
    def tails(self, k: Floats, n: Floats) -> Tails: ...

    @abstractmethod
    def worth(self, n: Floats) -> Floats:
        """The size at which chance alone would vary as much as a row of size n does."""

    def sds(self, n: Floats) -> Floats:
        """Of the rates of ordinary rows of these sizes."""
        return np.sqrt(self.family.variance(np.array(self.centre)) / self.worth(n))

    def distances(self, k: Floats, n: Floats) -> Floats:
        return np.abs(k / n - self.centre) / np.maximum(self.sds(n), TINY)

    def outside(self, k: Floats, n: Floats, tail: float = OUTLIER_TAIL) -> NDArray[np.bool_]:
        return np.minimum(*self.tails(k, n)) < tail

    def at(self, n: float, tail: float) -> tuple[float, float]:
        """The rates that a row of this size reaches with probability `tail`, low and high."""

        def surplus(k: float, side: int) -> float:
            return float(self.tails(np.array([k]), np.array([n]))[side][0]) - tail

        most, top = self.family.highest * n, self.centre * n + 1.0
        while top < most and surplus(top, 1) > 0.0:
            top *= 2.0
        top = min(top, most)
        lower = 0.0 if surplus(0.0, 0) >= 0.0 else brentq(surplus, 0.0, top, (0,), xtol=1e-4)
        upper = top if surplus(top, 1) >= 0.0 else brentq(surplus, 0.0, top, (1,), xtol=1e-4)
        return lower / n, upper / n


@dataclass(frozen=True)
class ChanceLimits(Limits):
    def tails(self, k: Floats, n: Floats) -> Tails:
        return self.family.chance_tails(k, n, self.centre)

    def worth(self, n: Floats) -> Floats:
        return n


@dataclass(frozen=True)
class SpreadLimits(Limits):
    """A mixture over the strengths that the rows allow, so that few rows give wide limits."""

    strength: float  # the likeliest
    weights: Floats
    means: Floats
    strengths: Floats  # each lowered by the doubt about its mean

    def tails(self, k: Floats, n: Floats) -> Tails:
        below, above = self.family.tails(k[:, None], n[:, None], self.means, self.strengths)
        return below @ self.weights, above @ self.weights

    def worth(self, n: Floats) -> Floats:
        return worth_of(self.family, n, np.array(self.strength))

    @property
    def sd(self) -> float:
        variance = self.family.variance(np.array(self.centre))
        return float(np.sqrt(variance / (self.strength + self.family.extra)))


def worth_of(family: Family, n: Floats, strength: Floats) -> Floats:
    return n * (strength + family.extra) / (strength + n)


def chance_limits(family: Family, k: Floats, n: Floats) -> ChanceLimits:
    return ChanceLimits(family, fsum(k) / fsum(n))


def dispersion(family: Family, k: Floats, n: Floats) -> float:
    """Pearson's χ² for each degree of freedom, which is about 1 by chance alone."""
    return fsum(chance_limits(family, k, n).distances(k, n) ** 2) / (len(n) - 1)


def mean_of(family: Family, k: Floats, n: Floats, worth: Floats) -> Floats:
    """With half a count more, so that rows of zeros do not make any other count impossible."""
    mean: Floats = (worth @ (k / n) + 0.5) / (worth.sum(axis=-1) + family.extra)
    return np.minimum(mean, np.nextafter(family.highest, 0.0))


def fit_spread(family: Family, k: Floats, n: Floats) -> SpreadLimits:
    """By the restricted likelihood of the rates' two moments, under Jeffreys' prior."""
    centres = np.array([mean_of(family, k, n, n), np.mean(k / n)])  # of no spread, and of the most
    weakest = LEAST_SHAPE / family.variance(centres).max()
    low, high = np.log(weakest), np.log(1e4 * max(n.max(), weakest))
    for _ in range(3):  # each grid closes in on where the one before found the posterior
        grid, step = np.linspace(low, high, NODES, retstep=True)
        strengths = np.exp(grid)
        worth = worth_of(family, n, strengths[:, None])
        means, total = mean_of(family, k, n, worth), worth.sum(axis=1)
        precisions = worth / family.variance(means)[:, None]
        misfit = precisions * (k / n - means[:, None]) ** 2 - np.log(precisions)
        likelihood = -0.5 * (misfit.sum(axis=1) + np.log(precisions.sum(axis=1)))
        posterior = likelihood + np.log(np.linalg.norm(n / (n + strengths[:, None]), axis=1))
        likely = grid[posterior > posterior.max() - NEGLIGIBLE]
        low, high = max(likely[0] - step, low), min(likely[-1] + step, high)
    weights, best = np.exp(posterior - posterior.max()), likelihood.argmax()
    doubtful = 1.0 / (1.0 / strengths + 1.0 / total)
    centre = float(np.average(k / n, weights=worth[best]))
    return SpreadLimits(family, centre, strengths[best], weights / weights.sum(), means, doubtful)


def spread_limits(family: Family, k: Floats, n: Floats) -> SpreadLimits:
    """Fitted to the rows that they hold, so that no outlier widens the limits that judge it."""
    limits, ordinary = fit_spread(family, k, n), np.ones(len(n), bool)
    if len(n) < 3:
        return limits
    for _ in range(2):  # twice, since a gross outlier drags the first centre towards a lesser one
        ordinary[:] = True
        ordinary[np.argsort(-limits.distances(k, n))[: ceil(SUSPECT_SHARE * len(n))]] = False
        limits = fit_spread(family, k[ordinary], n[ordinary])
    while True:
        suspects = np.flatnonzero(~ordinary)
        cleared = suspects[~limits.outside(k[suspects], n[suspects], SUSPECT_TAIL)]
        if len(cleared) == 0:
            return limits
        ordinary[cleared] = True
        limits = fit_spread(family, k[ordinary], n[ordinary])
