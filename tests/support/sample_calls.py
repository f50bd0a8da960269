"""A call of every function that is released, with each of its options, on a seeded sample."""

import random
from contextlib import suppress

from psycopg.errors import ExternalRoutineException, FeatureNotSupported, UndefinedFunction

from .samples import confidence, log_uniform, part_of, probability, whole

PRIORS = ["normal", "uniform", "kelley"]
METHODS = ["mode", "approx", "naive", "blom", "tukey", "rankit", "van_der_waerden"]
METHODS += ["mean", "median"]
INTERVALS = ["wilson", "wilson_cc", "agresti_coull", "clopper_pearson", "jeffreys"]
TAILS = ["logpmf", "pmf", "cdf", "sf", "logcdf", "logsf"]

# (function, option): its call on a row of `sample`.
SCALARS = {
    ("wilson_lower", None): "wilson_lower(k, n, level, sides)",
    ("wilson_upper", None): "wilson_upper(k, n, level, sides)",
    ("tscore", None): "tscore(x, mean, sd)",
    ("bayesian_average", None): "bayesian_average(x, k, mean, sd)",
    ("hot_score", None): "hot_score(k, n - k, at) + hot_score(n, k, at AT TIME ZONE 'UTC', '1 h')",
    ("norm_ppf", None): "norm_ppf(p, mean, sd)",
    ("rank_score_pdf", None): "rank_score_pdf(x, rank, n, mean, sd)",
    ("rating_lower", None): "rating_lower(counts, level, sides)",
    ("binom_ppf", None): "binom_ppf(q, n, p)",
    ("beta_posterior", None): "beta_posterior(k, n, 1 + p, 1 + level, level, sides)",
    ("prob_better", None): "prob_better(k, n, floor(k * level), floor(n * level), 1, 2)",
    ("average_lower", None): "average_lower(p, q / 2, n, 0, 1, level, sides)",
    ("beta_cdf", None): "beta_cdf(p, 1 + k, 1 + n - k)",
    ("beta_ppf", None): "beta_ppf(q, 1 + k, 1 + n - k)",
    ("gamma_posterior", None): "gamma_posterior(k, n, 1 + p, 1 + level, level, sides)",
    ("normal_posterior", None): "normal_posterior(x, n, mean, sd, 1 + p, level, sides)",
    ("poisson_interval", None): "poisson_interval(k, n, level, sides)",
    ("rank_posterior", None): "rank_posterior(rank, n, level)",
    **{(f"norm_{f}", None): f"norm_{f}(x, mean, sd)" for f in ("pdf", *TAILS[2:])},
    **{(f"binom_{f}", None): f"binom_{f}(k, n, p)" for f in TAILS},
    **{("binom_test", o): f"binom_test(k, n, p, '{o}')" for o in ("two-sided", "greater", "less")},
    **{("binom_interval", o): f"binom_interval(k, n, level, sides, '{o}')" for o in INTERVALS},
    **{("rank_to_score", o): f"rank_to_score(rank, n, mean, sd, '{o}')" for o in METHODS},
    **{("true_score", o): f"true_score(50 + 40 * (q - p), level, '{o}', level)" for o in PRIORS},
    **{("tscore_posterior", o): f"tscore_posterior(rank, n, level, '{o}', level)" for o in PRIORS},
}
# Arguments, as arrays, of the functions on whole columns.
TABLES = {
    "bradley_terry": ["id % 4", "(id + 1) % 4", "round(p)"],
    "cronbach_alpha": ["id / 4", "id % 4", "p"],
    "p_adjust": ["id", "p"],
    "prob_best": ["id", "id % 7", "id + 7"],
    "rank_intervals": ["id", "x", "level"],
    "score_rows": ["id", "k"],
}


def table_query(name):
    arguments = [f"array_agg({column} ORDER BY id)" for column in TABLES[name]]
    arguments += ["1", "1"] * (name == "prob_best")
    return f"SELECT ({name}({', '.join(arguments)})).* FROM sample WHERE id < 12"


# (function, option): a query on all of `sample`.
QUERIES = {
    ("midrank", None): "SELECT id, midrank(k) OVER (ORDER BY k) AS result FROM sample",
    ("rating_counts", None): "SELECT rating_counts(1 + id % 5, 5) AS result FROM sample",
    ("beta_prior", None): "SELECT beta_prior((k, n)) AS result FROM sample WHERE n < 1e4",
    ("gamma_prior", None): "SELECT gamma_prior((k, n)) AS result FROM sample WHERE n < 1e4",
    ("normal_prior", None): "SELECT normal_prior((p, q, n)) AS result FROM sample WHERE n < 1e4",
    **{(name, None): table_query(name) for name in TABLES},
    **{
        (
            "normal_scores",
            o,
        ): f"SELECT * FROM normal_scores(ARRAY(SELECT k FROM sample), 5, 3, '{o}')"
        for o in METHODS
    },
}


def random_row(rng):
    n = whole(rng, 1, rng.choice([30, 1e4, 1e11]))
    k, p = part_of(rng, n), probability(rng, 1e-9)
    if rng.random() < 0.5:
        k = float(min(max(round(rng.gauss(n * p, 2 * (n * p * (1 - p)) ** 0.5)), 0), n))
    mean = rng.choice([0.0, rng.gauss(0, 100)])
    sd = rng.choice([log_uniform(rng, 1e-3, 1e3), log_uniform(rng, 1e-15, 1e-3)])
    x = mean + sd * rng.gauss(0, rng.choice([1, 12]))
    rank = min(1 + part_of(rng, n - 1) + rng.choice([0, 0.5]), n)
    counts = [whole(rng, 1, 1e3) - 1 for _ in range(rng.choice([2, 5, 5, 10]))]
    q = rng.choice([probability(rng, 1e-12), 1 - 2**-53])
    return k, n, p, q, rank, x, mean, sd, confidence(rng), rng.choice([1, 2]), counts


def create_sample(database, rows):
    database.run("""
        CREATE TABLE sample (
          id serial PRIMARY KEY, k float8, n float8, p float8, q float8, rank float8, x float8,
          mean float8, sd float8, level float8, sides int, counts float8[], at timestamptz)""")
    rng = random.Random(1)
    with database.connection.cursor().copy("COPY sample FROM STDIN") as copy:
        for number in range(rows):
            at = f"20{rng.randrange(30):02}-03-04 05:06:{rng.uniform(0, 59):09.6f}+00"
            copy.write_row((number, *random_row(rng), at))


def results(database):
    """The exact text of each call's results, for the calls that this server can make.

    Each release adds some, and version 1 lacked more in SQL, or with an older scipy or Python.
    """
    queries = {key: f"SELECT id, {call} AS value FROM sample" for key, call in SCALARS.items()}
    found = {}
    for key, query in (queries | QUERIES).items():
        with suppress(UndefinedFunction, FeatureNotSupported, ExternalRoutineException):
            found[key] = database.column(f"SELECT q::text FROM ({query}) AS q ORDER BY 1")
    return found
