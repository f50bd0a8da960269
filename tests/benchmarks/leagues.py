"""League tables in one call, beside exporting, fitting with scipy and ranking simulated tables."""

import numpy as np
from scipy import stats

from .exports import fetched, fitted_beta, fitted_gamma, most_likely
from .timing import EDITIONS, ms, seconds

SIMULATED_TABLES = 1000
MOST_IDS_IN_SQL = 10_000


def beta_posteriors(k, n):
    a, b = fitted_beta(k, n)
    return stats.beta(a + k, b + n - k)


def gamma_posteriors(k, exposure):
    shape, rate = fitted_gamma(k, exposure)
    return stats.gamma(shape + k, scale=1 / (rate + exposure))


def normal_posteriors(x, se):
    def likelihood(mean, sd):
        variances = sd**2 + se**2
        return -(np.log(variances) + (x - mean) ** 2 / variances).mean()

    mean, sd = most_likely(likelihood)
    kept = sd**2 / (sd**2 + se**2)
    return stats.norm(mean + kept * (x - mean), np.sqrt(kept) * se)


def posteriors_of_marks(ids, marks):
    _, groups, counts = np.unique(ids, return_inverse=True, return_counts=True)
    means = np.bincount(groups, marks) / counts
    return normal_posteriors(means, np.std(marks - means[groups]) / np.sqrt(counts))


def exported(database, columns, table, posteriors_of):
    posteriors = posteriors_of(*fetched(database, columns, table))
    estimates = posteriors.mean()
    draws = posteriors.rvs((SIMULATED_TABLES, len(estimates)), np.random.default_rng(1))
    places = np.empty(draws.shape, np.int32)
    np.put_along_axis(places, draws.argsort(1), np.arange(len(estimates)), 1)
    return estimates, posteriors.interval(0.95), np.quantile(places, [0.025, 0.975], axis=0)


# The function's arrays, how an export is fitted, and the rows for each id.
JOBS = {
    "`rank_rates`": ("id, k, n", beta_posteriors, 1),
    "`rank_events`": ("id, k, n * p / 10 * stars", gamma_posteriors, 1),
    "`rank_estimates`, noisy": ("id, x, 15 + 20 * p", normal_posteriors, 1),
    "`rank_estimates`, precise": ("id, x, 0.001 * (1 + p)", normal_posteriors, 1),
    "`rank_averages`, 30 values each": ("id / 30, x + id / 30 % 17", posteriors_of_marks, 30),
}
IDS = (30, 300, 3000, 30_000)


def league_rows(bench):
    for title, (columns, posteriors_of, rows_each) in JOBS.items():
        arrays = ", ".join(f"array_agg({each})" for each in columns.split(", "))
        export = columns if rows_each > 1 else columns.removeprefix("id, ")
        cells = []
        for ids in IDS:
            table = bench.table(ids * rows_each)
            calls = [
                f"SELECT ({schema}.{title.split('`')[1]}({arrays})).* FROM {table}"
                for schema in EDITIONS[: 1 + (ids <= MOST_IDS_IN_SQL)]
            ]
            repeats = 3 if ids < 1000 else 1
            ours = " / ".join(ms(bench.time(each, repeats)) for each in calls)
            arguments = bench.database, export, table, posteriors_of
            cells.append(f"{ours} ({ms(seconds(lambda x=arguments: exported(*x), repeats))})")
        yield [title, *cells]
