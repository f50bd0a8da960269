"""Every scalar function and method, in both editions."""

import time

from support.catalog import public_functions

from .timing import LARGE

IN_BOTH_EDITIONS = [
    *(
        f"rank_to_score(rank, size, method => '{method}')"
        for method in ("mode", "approx", "naive", "blom", "tukey", "rankit", "van_der_waerden")
    ),
    "rank_score_pdf(x / 25 - 2, rank, size)",
    "tscore_posterior(rank, size, 0.8)",
    "true_score(x, 0.8)",
    "wilson_lower(k, n)",
    "wilson_upper(k, n)",
    "wilson_lower(k, n, 0.5 + p / 2)",
    "wilson_lower(k::numeric, n::numeric)",
    *(f"binom_interval(k, n, method => '{m}')" for m in ("wilson", "wilson_cc", "agresti_coull")),
    "binom_logpmf(k, n, p)",
    "binom_pmf(k, n, p)",
    *(f"norm_{name}(x, 50, 10)" for name in ("pdf", "cdf", "sf")),
    "norm_ppf(p)",
    "rating_lower(ARRAY[stars, down, k, up, n])",
    "tscore(x, 50, 10)",
    "bayesian_average(x, n, 50, 10)",
    "hot_score(up, down, created_at)",
]
ON_SCIPY = [
    *(f"rank_to_score(rank, size, method => '{method}')" for method in ("mean", "median")),
    *(f"binom_interval(k, n, method => '{method}')" for method in ("clopper_pearson", "jeffreys")),
    *(f"binom_{name}(k, n, p)" for name in ("cdf", "sf", "logcdf", "logsf", "test")),
    "binom_ppf(x / 100, n, p)",
    "beta_posterior(k, n, 2, 3)",
    "prob_better(k, n, round(n * p), n, 2, 3)",
]


def scan_and_operator_ns(bench):
    """The scan's cost per row, and that of one float8 operator, which is the unit of COST."""
    scan = bench.per_row("x", LARGE, repeats=5)
    return scan, (bench.per_row(" + ".join(["x"] * 41), LARGE, repeats=5) - scan) / 40


def function_rows(bench):
    twins = {call: f"rankstats_sql.{call}" for call in IN_BOTH_EDITIONS}
    times = bench.compare([*IN_BOTH_EDITIONS, *ON_SCIPY, *twins.values()], rounds=2)
    for call in IN_BOTH_EDITIONS + ON_SCIPY:
        costs = [*times[call], *times.get(twins.get(call), ())]
        yield [f"`{call}`", *(f"{ns:,.0f}" for ns in costs), *[""] * (4 - len(costs))]


def slowest_call(bench):
    """Over the extreme inputs of the tests: the best of three runs of the worst one."""

    def milliseconds(function, call):
        start = time.perf_counter()
        function.outcome(bench.database, call)
        return (time.perf_counter() - start) * 1e3

    timed = sorted(
        (
            (milliseconds(function, call), function, call)
            for function in public_functions(bench.database)
            for call in function.extreme_calls(1000)
            if function.name != "beta_prior"
        ),
        key=lambda each: -each[0],
    )
    return max((min(milliseconds(f, c) for _ in range(3)), f.name) for _, f, c in timed[:40])
