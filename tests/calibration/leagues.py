"""rank_rates, rank_events, rank_averages and rank_estimates."""

from functools import partial

import numpy as np
from scipy import optimize, stats

from support import leagues
from support.calibration import Cell, Study
from support.leagues import CHAINS, SHAPES

RUNS = {2: 450, 5: 300, 30: 120, 200: 90}  # by the rows in a table
FLOORS = {"values": 0.9, "top row": 0.85, "places": 0.88}
FLOORS |= {"values, 80%": 0.7, "places, 80%": 0.7, "values, 99%": 0.965, "places, 99%": 0.965}
OVER_ALL_CELLS = {"values": 0.945, "values, 80%": 0.79, "values, 99%": 0.985}
# The shape of the true values, and their sd in standard errors of a typical row.
TRUTHS = {
    "bell-shaped, weak": ("bell", 0.6),
    "bell-shaped, strong": ("bell", 3),
    "skewed": ("skewed", 1.2),
    "heavy-tailed": ("heavy-tailed", 1.2),
    "nearly equal": ("bell", 0.03),
}
SAMPLES = {
    "Rates": {
        **{name: (leagues.rates, *truth) for name, truth in TRUTHS.items()},
        "1 to 8 trials": (partial(leagues.rates, trials=3, spread=3), "bell", 0.7),
        "1 success in 3 rows": (partial(leagues.rates, rate=0.0015), "skewed", 0.2),
    },
    "Events": {
        **{name: (leagues.events, *truth) for name, truth in TRUTHS.items()},
        "1 event a row": (partial(leagues.events, expected=0.4), "bell", 0.4),
        "1 event in 50 rows": (partial(leagues.events, expected=0.01), "bell", 0.03),
    },
    "Estimates": {name: (leagues.estimates, *truth) for name, truth in TRUTHS.items()},
    "Averages": {
        "bell-shaped": (leagues.marks, "bell", 1.5),
        "nearly equal": (leagues.marks, "bell", 0.03),
        "sds that differ fourfold": (partial(leagues.marks, unequal=2), "bell", 1.5),
        "stars": (leagues.stars, "bell", 1),
        "skewed values": (partial(leagues.marks, noise="skewed"), "skewed", 1.2),
        "left-skewed values": (partial(leagues.marks, noise="left-skewed"), "left-skewed", 1.2),
    },
}
QUICK = {
    ("Rates", "skewed", 5): 80,
    ("Rates", "1 to 8 trials", 2): 80,
    ("Events", "1 event in 50 rows", 30): 10,
    ("Estimates", "skewed", 30): 60,
    ("Averages", "bell-shaped", 5): 150,
    ("Averages", "left-skewed values", 200): 30,
}


def shares_covered(truths, estimate, lower, upper):
    """Of each table's rows, and of its top row. NaN where it gives no bounds."""
    inside = np.where(np.isnan(lower), np.nan, (lower <= truths) & (truths <= upper))
    top = np.nan_to_num(estimate).argmax(1)
    return inside.mean(1), inside[np.arange(len(top)), top]


def coverage(tables, database, confidence):
    _, best, worst, *interval = tables.league(database, confidence)
    places = stats.rankdata(-tables.truths, axis=1)
    return *shares_covered(tables.truths, *interval), ((best <= places) & (places <= worst)).mean(1)


def simulate(size, make, shape, signal, database, rng, runs):
    tables = make(rng, signal * SHAPES[shape](rng, (runs, size)))
    results = dict(
        zip(("values", "top row", "places"), coverage(tables, database, 0.95), strict=True)
    )
    for level in (80, 99):
        values, _, places = coverage(tables.first(runs // 3), database, level / 100)
        results |= {f"values, {level}%": values, f"places, {level}%": places}
    if tables.function in CHAINS:
        chained = shares_covered(tables.truths, *tables.chained(database))
        results |= zip(("chained: values", "chained: top row"), chained, strict=True)
    return results


def fitted_normal(estimates, ses):
    """Shrunk by the prior of the highest restricted likelihood, taken as known."""

    def given(log_variance):
        weights = 1 / (np.exp(log_variance) + ses**2)
        mean = np.average(estimates, weights=weights)
        misfit = (weights * (estimates - mean) ** 2 - np.log(weights)).sum() + np.log(weights.sum())
        return misfit, mean, weights * np.exp(log_variance)

    best = optimize.minimize_scalar(lambda x: given(x)[0], bounds=(-9, 9))
    _, mean, kept = given(best.x)
    centres, margins = mean + kept * (estimates - mean), stats.norm.ppf(0.975) * np.sqrt(kept) * ses
    return centres, centres - margins, centres + margins


def beside_the_fitted_prior(make, signal, database, rng, runs):
    tables = make(rng, signal * rng.standard_normal((runs, 200)))
    if tables.function in CHAINS:
        theirs = tables.chained(database)
    else:
        theirs = np.stack([fitted_normal(*x) for x in zip(*tables.columns, strict=True)], axis=1)
    both = np.array([tables.league(database)[3:], theirs])
    widths = (both[:, 2] - both[:, 1]).mean(-1)
    errors = ((both[:, 0] - tables.truths) ** 2).mean(-1)
    return {"width, ×": widths[0] / widths[1], "squared error, ×": errors[0] / errors[1]}


def of_pure_noise(database, rng, runs):
    tables = leagues.marks(rng, np.zeros((runs, 500)))
    _, best, worst, *_ = tables.league(database)
    by_own_sd = """SELECT best, worst FROM (
                     SELECT (rank_intervals(array_agg(id), array_agg(a), array_agg(b / sqrt(c)))).*
                     FROM rows GROUP BY run) t ORDER BY id"""
    theirs = tables.query(database, by_own_sd)
    return {
        "`rank_averages`": ((best > 250) | (worst < 250)).mean(1),
        "`rank_intervals` on sd/√n": ((theirs[0] > 250) | (theirs[1] < 250)).mean(1),
    }


ABOUT = {
    "Rates": """Each line is 90 to 450 tables, whose rows' sizes vary a hundredfold. *Values* is the
share of true values within their bounds, *top row* the same for the row in first place, and
*places* the share of true places from `best` to `worst`. They are at 95% unless marked. *Chained*
is `*_prior` and then `*_posterior`, on the tables where the prior is not NULL: as good with many
bell-shaped rows, and too sure with few rows or at the top of a skewed table. A weak signal is a
true sd of 0.6 typical standard errors, and a strong one 3.""",
    "Events": "The same for `rank_events`, with 30 events in a typical row unless stated.",
    "Estimates": "The same for `rank_estimates`, which has no chained route.",
    "Averages": "The same for `rank_averages`, with 1 to 100 values in a row.",
}
STUDIES = [
    *(
        Study(
            f"League tables of {family.lower()}",
            ABOUT[family],
            [
                Cell(
                    f"{size} {family.lower().replace('events', 'counts')}, {name}",
                    partial(simulate, size, *sample),
                    runs,
                    FLOORS,
                    quick_runs=QUICK.get((family, name, size), 0),
                )
                for name, sample in samples.items()
                for size, runs in RUNS.items()
            ],
            OVER_ALL_CELLS,
        )
        for family, samples in SAMPLES.items()
    ),
    Study(
        "What the league tables' caution costs",
        "On 200 bell-shaped rows, where a fitted prior is at its best, as a multiple of its own.",
        [
            Cell(
                f"{name}, with a signal of {signal}",
                partial(beside_the_fitted_prior, make, signal),
                40,
                ceilings={"width, ×": 1.1, "squared error, ×": 1.05},
                quick_runs=8 * (signal == 1.5),
            )
            for name, make in (("rates", leagues.rates), ("estimates", leagues.estimates))
            for signal in (1.5, 3)
        ],
    ),
    Study(
        "Marks that are pure noise",
        "The share of 500 schools of 1 to 100 pupils whose places rule out the table's middle.",
        [Cell("no true differences", of_pure_noise, 10, {}, {"`rank_averages`": 0.01}, 2)],
    ),
]
