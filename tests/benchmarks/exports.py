"""What a user would do instead: take the rows out, and work on them in Python."""

import io

import evalica
import numpy as np
from scipy import optimize, special, stats

COPY_HEADER = b"PGCOPY\n\xff\r\n\0" + bytes(8)


def fetched(database, columns, table):
    rows = database.connection.cursor().execute(f"SELECT {columns} FROM {table}", binary=True)
    return np.array(rows.fetchall(), float).T


def copied_out(database, columns, table):
    """Of float8 columns, by the quickest route: binary COPY straight into numpy."""
    data = io.BytesIO()
    with database.connection.cursor().copy(
        f"COPY (SELECT {', '.join(columns)} FROM {table}) TO STDOUT (FORMAT binary)"
    ) as copy:
        for chunk in copy:
            data.write(chunk)
    rows = np.frombuffer(data.getbuffer()[len(COPY_HEADER) : -2], row_layout(len(columns)))
    return rows["fields"]["value"].astype(float).T


def row_layout(width):
    return np.dtype([("count", ">i2"), ("fields", [("length", ">i4"), ("value", ">f8")], width)])


def copy_back(database, *columns):
    rows = np.zeros(len(columns[0]), row_layout(len(columns)))
    rows["count"], rows["fields"]["length"] = len(columns), 8
    rows["fields"]["value"] = np.column_stack(columns)
    with database.connection.cursor().copy("COPY scores FROM STDIN (FORMAT binary)") as copy:
        copy.write(COPY_HEADER + rows.tobytes() + b"\xff\xff")


def normal_scores(database, table):
    ids, groups, values = copied_out(database, ["id::float8", "stars::float8", "x"], table)
    scores = np.zeros(len(ids))
    for group in np.unique(groups):
        rows = groups == group
        scores[rows] = stats.norm.ppf((stats.rankdata(values[rows]) - 0.375) / (rows.sum() + 0.25))
    copy_back(database, ids, scores)


def wilson_scores(database, table):
    ids, k, n = copied_out(database, ["id::float8", "k::float8", "n::float8"], table)
    z = stats.norm.ppf(0.975)
    copy_back(
        database, ids, (k + z * z / 2 - z * np.sqrt(k * (n - k) / n + z * z / 4)) / (n + z * z)
    )


def most_likely(mean_log_likelihood):
    """Of two positive parameters."""
    fit = optimize.minimize(lambda x: -mean_log_likelihood(*np.exp(x)), [0, 0], method="L-BFGS-B")
    return np.exp(fit.x)


def fitted_beta(k, n):
    return most_likely(lambda a, b: special.betaln(a + k, b + n - k).mean() - special.betaln(a, b))


def fitted_gamma(k, exposure):
    def likelihood(shape, rate):
        terms = special.gammaln(shape + k) - (shape + k) * np.log(rate + exposure)
        return terms.mean() - special.gammaln(shape) + shape * np.log(rate)

    return most_likely(likelihood)


def beta_prior(database, table):
    return fitted_beta(*fetched(database, "k, n", table))


def gamma_prior(database, table):
    return fitted_gamma(*fetched(database, "k, n * p / 10 * stars", table))


def normal_prior(database, table):
    average, sd, n = fetched(database, "x, 100 * p, 1 + n % 50", table)
    squares, freedom = ((n - 1) * sd**2).mean(), (n - 1).mean()

    def restricted_likelihood(between, within):
        weights = 1 / (between**2 + within**2 / n)
        residuals = average - np.average(average, weights=weights)
        of_means = (np.log(weights) - weights * residuals**2).mean() - np.log(weights.sum()) / len(
            n
        )
        return of_means - squares / within**2 - 2 * freedom * np.log(within)

    return most_likely(restricted_likelihood)


def bradley_terry(database, table):
    query = f"SELECT home, away, result FROM {table}"
    rows = database.connection.cursor().execute(query, binary=True).fetchall()
    firsts, seconds, results = zip(*rows, strict=True)
    winners = {1: evalica.Winner.X, 0: evalica.Winner.Y, 0.5: evalica.Winner.Draw}
    return evalica.bradley_terry(firsts, seconds, [winners[each] for each in results])
