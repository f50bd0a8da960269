"""Simulated league tables whose true values are known. Arrays have one line for each table."""

from dataclasses import dataclass

import numpy as np
from scipy import special

SHAPES = {
    "bell": lambda rng, size: rng.standard_normal(size),
    "skewed": lambda rng, size: (rng.lognormal(0, 0.8, size) - 1.377) / 1.304,
    "left-skewed": lambda rng, size: -SHAPES["skewed"](rng, size),
    "heavy-tailed": lambda rng, size: rng.standard_t(3, size) / np.sqrt(3),
}
CHAINS = {
    "rank_rates": ("beta_prior((a, b))", "beta_posterior(a, b, alpha, beta)"),
    "rank_events": ("gamma_prior((a, b))", "gamma_posterior(a, b, shape, rate)"),
    "rank_averages": (
        "normal_prior((a, b, c))",
        "normal_posterior(a, c, mean, between_sd, within_sd)",
    ),
}


@dataclass
class Tables:
    function: str
    truths: np.ndarray
    columns: tuple

    def first(self, runs):
        return Tables(self.function, self.truths[:runs], tuple(x[:runs] for x in self.columns))

    def query(self, database, select):
        """`select` reads rows (run, id, a, b, ...), and gives one for each, in that order."""
        runs, size = self.truths.shape
        arrays = ", ".join(["%b::float8[]"] * len(self.columns))
        names = ", ".join("abc"[: len(self.columns)])
        rows = f"""WITH rows AS (
                     SELECT (i - 1) / {size} AS run, i AS id, {names}
                     FROM unnest({arrays}) WITH ORDINALITY AS input ({names}, i))"""
        columns = [[x if x == x else None for x in each.ravel().tolist()] for each in self.floats()]
        results = np.array(database.rows(f"{rows} {select}", columns), float)
        return results.T.reshape(-1, runs, size)

    def floats(self):
        return [each.astype(float) for each in self.columns]

    def league(self, database, confidence=0.95):
        """place, best, worst, estimate, lower and upper."""
        arrays = ", ".join(f"array_agg({name})" for name in ["id", *"abc"[: len(self.columns)]])
        calls = f"SELECT ({self.function}({arrays}, {confidence})).* FROM rows GROUP BY run"
        select = f"SELECT place, best, worst, estimate, lower, upper FROM ({calls}) t ORDER BY id"
        return self.query(database, select)

    def chained(self, database):
        """estimate, lower and upper, from a prior that is fitted and then taken as known."""
        prior, posterior = CHAINS[self.function]
        select = f"""SELECT p.mean, p.lower, p.upper
                     FROM rows JOIN (SELECT run, ({prior}).* FROM rows GROUP BY run) t USING (run),
                          {posterior} AS p ORDER BY id"""
        return self.query(database, select)


def sizes(rng, shape, typical, spread=10):
    """From typical/spread to typical·spread."""
    return np.maximum(np.round(typical * spread ** rng.uniform(-1, 1, shape)), 1).astype(int)


def rates(rng, scores, trials=100, rate=0.3, spread=10):
    """`scores` are the true values, in standard errors of a typical row."""
    truths = special.expit(special.logit(rate) + scores / np.sqrt(trials * rate * (1 - rate)))
    n = sizes(rng, scores.shape, trials, spread)
    return Tables("rank_rates", truths, (rng.binomial(n, truths), n))


def events(rng, scores, expected=30):
    truths = np.exp(np.minimum(scores / np.sqrt(expected), 8))
    exposures = expected * 10 ** rng.uniform(-1, 1, scores.shape)
    return Tables("rank_events", truths, (rng.poisson(truths * exposures), exposures))


def estimates(rng, scores):
    ses = 10 ** rng.uniform(-0.5, 0.5, scores.shape)
    return Tables("rank_estimates", scores, (rng.normal(scores, ses), ses))


def averages(truths, counts, values):
    """`values` has one more axis than `truths`, of which each row uses its first `counts`."""
    used = np.arange(values.shape[-1]) < counts[..., None]
    means = values.mean(-1, where=used)
    squares = ((values - means[..., None]) ** 2).sum(-1, where=used)
    sds = np.sqrt(squares / np.where(counts > 1, counts - 1, np.nan))
    return Tables("rank_averages", truths, (means, sds, counts))


def marks(rng, scores, noise="bell", unequal=1):
    """Ten values each, give or take tenfold. Their sds differ by `unequal` either way."""
    truths, counts = scores / np.sqrt(10), sizes(rng, scores.shape, 10)
    sds = unequal ** rng.uniform(-1, 1, scores.shape)
    errors = SHAPES[noise](rng, (*scores.shape, 100))
    return averages(truths, counts, truths[..., None] + sds[..., None] * errors)


def stars(rng, scores):
    """Mostly fives, and more ones than twos."""
    cuts = np.array([-2.4, -2.0, -1.4, -0.4])
    qualities = scores[..., None] / np.sqrt(2.5)
    truths = 1 + special.expit(qualities - cuts).sum(-1)
    opinions = qualities + rng.logistic(size=(*scores.shape, 100))
    return averages(truths, sizes(rng, scores.shape, 10), 1.0 + np.digitize(opinions, cuts))
