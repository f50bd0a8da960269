"""The model of the league tables by brute force in scipy: a dense grid, and simulated places."""

from dataclasses import dataclass

import numpy as np
from scipy import special, stats

GRID = 90


@dataclass
class Rates:
    k: np.ndarray
    n: np.ndarray

    def box(self):
        return (-25, 25), (-22, np.log(self.n.sum()) + 9)

    def log_prior(self, u, m):
        return 0.5 * (special.log_expit(u) + special.log_expit(-u))

    def row(self, u, m):
        """The log-likelihood, and the posterior mean and variance."""
        prior = m * special.expit(u), m * special.expit(-u)
        a, b = prior[0] + self.k, prior[1] + (self.n - self.k)
        variance = a * b / (a + b) ** 2 / (a + b + 1)
        return special.betaln(a, b) - special.betaln(*prior), a / (a + b), variance

    def matched(self, mean, variance):
        strength = mean * (1 - mean) / variance - 1
        return stats.beta(mean * strength, (1 - mean) * strength)


class Events(Rates):
    def weakest(self):
        seen = self.n > 0
        return 1 / max((self.k[seen] / self.n[seen]).max(), 1 / np.median(self.n[seen]))

    def box(self):
        pooled = np.log((self.k.sum() + 0.5) / self.n.sum())
        return (pooled - 25, pooled + 20), (np.log(self.weakest()) - 11, np.log(self.n.sum()) + 9)

    def log_prior(self, u, m):
        return 0.5 * u - self.weakest() * np.exp(-7) / m

    def row(self, u, m):
        prior = m * np.exp(u)
        shape, rate = prior + self.k, m + self.n
        fit = special.gammaln(shape) - special.gammaln(prior) - prior * np.log1p(self.n / m)
        return fit - self.k * np.log(rate), shape / rate, shape / rate**2

    def matched(self, mean, variance):
        return stats.gamma(mean**2 / variance, scale=variance / mean)


class Estimates(Rates):
    """k is the estimate, and n is 1/se². The grid is of the mean's distance in its own sds."""

    def box(self):
        spread = np.ptp(self.k) ** 2 + 1 / self.n.min()
        return (-7, 7), (-np.log(spread) - 16, np.log(self.n.sum()) + 9)

    def log_prior(self, u, m):
        return -0.5 * np.log((1 / (1 / self.n + 1 / m)).sum(-1, keepdims=True))

    def row(self, u, m, share=1):
        weights = 1 / (1 / self.n + 1 / m)
        total = weights.sum(-1, keepdims=True)
        mu = (weights * self.k).sum(-1, keepdims=True) / total + u / np.sqrt(total)
        m = m * share
        fit = stats.norm.logpdf(self.k, mu, np.sqrt(1 / self.n + 1 / m))
        return fit, (self.n * self.k + m * mu) / (self.n + m), 1 / (self.n + m)

    def matched(self, mean, variance):
        return stats.norm(mean, np.sqrt(variance))


def posterior(rows):
    """Each row's matched distribution. The grid closes in on where the mass is."""
    typical, box = np.median(rows.n[rows.n > 0]), rows.box()
    for round in range(4):
        axes = [np.linspace(*span, GRID) for span in box]
        u, m = axes[0][:, None, None], np.exp(axes[1])[None, :, None]
        usual = rows.row(u, m)
        logs = usual[0].sum(-1, keepdims=True) + rows.log_prior(u, m)
        logs = (logs + 0.5 * np.log(m) - 1.5 * np.log(m + typical))[..., 0]
        held = np.nonzero(logs > logs.max() - 16)
        closer = [
            axis[np.clip([places.min() - 1, places.max() + 1], 0, GRID - 1)]
            for axis, places in zip(axes, held, strict=True)
        ]
        box = closer if round > 1 else [closer[0], box[1]]  # a coarse mean favours a weak prior
    weights = special.softmax(logs)[..., None]
    wide = rows.row(u, m, 0.1) if isinstance(rows, Estimates) else rows.row(u, m / 10)
    chance = special.expit(wide[0] - usual[0] - np.log(19))

    def averaged(of):
        return (weights * ((1 - chance) * of(*usual[1:]) + chance * of(*wide[1:]))).sum((0, 1))

    mean = averaged(lambda mean, _: mean)
    return rows.matched(mean, averaged(lambda each, variance: (each - mean) ** 2 + variance))


def intervals(rows, confidence):
    """(estimate, lower, upper) for each row."""
    matched = posterior(rows)
    return np.column_stack([matched.mean(), *matched.interval(confidence)])


def simulated_places(matched, confidence, draws=20_000):
    """(best, worst) for each row, where 1 is the highest."""
    values = matched.rvs((draws, len(matched.mean())), np.random.default_rng(1))
    places = (-values).argsort(1).argsort(1) + 1
    tail = (1 - confidence) / 2
    return np.quantile(places, [tail, 1 - tail], axis=0, method="inverted_cdf").T


def of_averages(averages, sds, counts, confidence):
    """An sd is NaN where the count is 1."""
    squares, freedom = np.nan_to_num(sds) ** 2 * (counts - 1), (counts - 1).sum()
    level = (1 + confidence) / 2
    widening = stats.t.ppf(level, np.minimum(counts + 7, freedom)) / stats.norm.ppf(level)
    pooled = squares.sum() / freedom
    blends = [(squares + each * pooled) / (counts - 1 + each) for each in (8, 50)]
    variances = np.maximum(*blends) / counts * widening**2
    return Estimates(averages, 1 / variances)
