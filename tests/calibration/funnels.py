"""The limits of `rankstats plot funnel`, which the command fits without the server."""

from functools import partial

import numpy as np
from scipy import stats

from rankstats.cli.pictures.counts import Events, Rates
from rankstats.cli.pictures.limits import chance_limits, spread_limits
from support.calibration import Cell, Study

OUTER, INNER, FOUND = "outside 99.8%", "outside 95%", "outliers found"
OUTLIER_SDS = 6


def rates(mean, sd):
    strength = mean * (1 - mean) / sd**2 - 1
    return Rates(), stats.beta(mean * strength, (1 - mean) * strength)


def events(mean, sd):
    return Events(), stats.gamma((mean / sd) ** 2, scale=sd**2 / mean)


def winsorised(family, k, n):
    """Spiegelhalter's additive rule, on the scale where chance has the variance 1/4n."""
    scaled = (lambda x: np.arcsin(np.sqrt(x))) if family.extra else np.sqrt
    gaps, weights = scaled(k / n) - scaled(k.sum() / n.sum()), 4 * n
    z = gaps * np.sqrt(weights)
    excess = np.sum(z.clip(*np.quantile(z, [0.1, 0.9])) ** 2) - (len(n) - 1)
    between = max(excess, 0) / (weights.sum() - weights @ weights / weights.sum())
    return np.abs(gaps) / np.sqrt(1 / weights + between) > stats.norm.isf(0.001)


def tables(model, units, sizes, outliers, generator, runs):
    """The outliers come first, and are of the middling size."""
    family, truth = model
    true_rates = truth.rvs((runs, units), generator)
    n = np.round(np.exp(generator.uniform(*np.log(sizes), (runs, units))))
    n[:, :outliers] = middling = round(np.sqrt(np.prod(sizes)))
    sd = np.sqrt(truth.var() + family.variance(truth.mean()) / middling)
    true_rates[:, :outliers] = truth.mean() + OUTLIER_SDS * sd
    draw = generator.binomial if family.extra else lambda n, rate: generator.poisson(n * rate)
    return zip(draw(n.astype(int), true_rates).astype(float), n, strict=True)


def ordinary_units(model, units, sizes, _database, generator, runs):
    family, rows = model[0], []
    for k, n in tables(model, units, sizes, 0, generator, runs):
        tails = np.minimum(*spread_limits(family, k, n).tails(k, n))
        by_chance = chance_limits(family, k, n).outside(k, n)
        rows.append(np.mean([tails < 0.001, tails < 0.025, by_chance, winsorised(family, k, n)], 1))
    return dict(zip([OUTER, INNER, "`--chance-only`", "winsorised"], np.array(rows).T, strict=True))


def with_outliers(model, units, sizes, outliers, _database, generator, runs):
    outside = np.array(
        [
            spread_limits(model[0], k, n).outside(k, n)
            for k, n in tables(model, units, sizes, outliers, generator, runs)
        ]
    )
    return {FOUND: outside[:, :outliers].mean(1), OUTER: outside[:, outliers:].mean(1)}


def ordinary(label, model, units, sizes, runs, quick_runs=0):
    # The floor is against limits that hold their level by being wide.
    floors = {INNER: 0.02} if units >= 60 else {}
    simulate = partial(ordinary_units, model, units, sizes)
    return Cell(label, simulate, runs, floors, {OUTER: 0.002, INNER: 0.05}, quick_runs)


def planted(label, model, units, sizes, outliers, found, quick_runs=0):
    simulate = partial(with_outliers, model, units, sizes, outliers)
    return Cell(label, simulate, 200, {FOUND: found}, {OUTER: 0.002}, quick_runs)


DEPOTS, PARCELS = rates(0.2, 0.03), (500, 20_000)
HOSPITALS, EXPECTED = events(1, 0.2), (5, 200)
STUDIES = [
    Study(
        "Funnels: ordinary units flagged",
        "True rates are beta or gamma with this mean ± sd, unless stated, and sizes are even on a "
        "log scale. The last two columns are the share outside other 99.8% limits: those of chance "
        "alone, and those of a spread fitted by moments to z-scores winsorised at 10%.",
        [
            ordinary("8 rates, 20% ± 3, of 500 to 20,000", DEPOTS, 8, PARCELS, 600),
            ordinary("20 rates, the same", DEPOTS, 20, PARCELS, 400),
            ordinary("60 rates, the same", DEPOTS, 60, PARCELS, 250, 60),
            ordinary("500 rates, the same", DEPOTS, 500, PARCELS, 30),
            ordinary("131 rates, 42% ± 8, of 10 to 1,000", rates(0.42, 0.08), 131, (10, 1000), 100),
            ordinary("60 rates, 2% ± 1.4, of 20 to 5,000", rates(0.02, 0.014), 60, (20, 5000), 200),
            ordinary("60 equal rates, 20%, of 50 to 2,000", rates(0.2, 1e-6), 60, (50, 2000), 200),
            ordinary("20 ratios, 1 ± 0.2, of 5 to 200 expected", HOSPITALS, 20, EXPECTED, 400),
            ordinary("60 ratios, the same", HOSPITALS, 60, EXPECTED, 250, 60),
            ordinary("60 ratios, 1 ± 0.7, of 1 to 100 expected", events(1, 0.7), 60, (1, 100), 200),
            ordinary(
                "60 lognormal ratios, 1 ± 0.2, of 5 to 200 expected",
                (Events(), stats.lognorm(0.2, scale=0.98)),
                60,
                EXPECTED,
                200,
            ),
        ],
    ),
    Study(
        "Funnels: true outliers found",
        f"The same rates of 20% ± 3 and ratios of 1 ± 0.2. An outlier is {OUTLIER_SDS} sds of an "
        "ordinary unit of its size above the mean. The second column is of the other units.",
        [
            planted("1 outlier among 8 rates", DEPOTS, 8, PARCELS, 1, 0.25),
            planted("1 outlier among 20 rates", DEPOTS, 20, PARCELS, 1, 0.9, 40),
            planted("1 outlier among 60 rates", DEPOTS, 60, PARCELS, 1, 0.95),
            planted("6 outliers among 60 rates", DEPOTS, 60, PARCELS, 6, 0.95, 20),
            planted("1 outlier among 20 ratios", HOSPITALS, 20, EXPECTED, 1, 0.65),
            planted("1 outlier among 60 ratios", HOSPITALS, 60, EXPECTED, 1, 0.9, 40),
            planted("6 outliers among 60 ratios", HOSPITALS, 60, EXPECTED, 6, 0.7),
        ],
    ),
]
