"""Functions of one row: beside their floors and peers, and each in both editions."""

from support.catalog import public_functions
from support.database import fresh_backend

from .timing import EDITIONS, LARGE, ms, seconds, times

PASTED = """((up + 1.9208) / (up + down)
  - 1.96 * sqrt((up::bigint * down) / (up + down) + 0.9604) / (up + down))
  / (1 + 3.8416 / (up + down))"""
CAREFUL = """CASE WHEN up + down = 0 THEN 0 ELSE ((up::float8 + 1.9208) / (up + down)
  - 1.96 * sqrt(up::float8 * down / (up + down) + 0.9604) / (up + down))
  / (1 + 3.8416::float8 / (up + down)) END"""
WILSON, SCORE, LOGPMF = "floor_wilson(k, n)", "floor_score(rank, size)", "floor_logpmf(k, n, p)"
# Each call's floor, its wrapper on scipy.stats, and its twin in PL/R.
PEERS = {
    "wilson_lower(k, n)": (WILSON, "scipy_wilson(k, n)", "r_wilson(k, n)"),
    "wilson_lower(k, n, 0.5 + p / 2)": (WILSON, "scipy_wilson(k, n, 0.5 + p / 2)"),
    "wilson_lower(k, n, (80 + id % 20) / 100::float8)": (WILSON,),
    "rank_to_score(rank, size)": (SCORE, "scipy_score(rank, size, 3)"),
    "rank_to_score(rank, size, method => 'approx')": (SCORE, "scipy_score(rank, size, 0)"),
    "rank_to_score(rank, size, method => 'blom')": (SCORE,),
    "tscore_posterior(rank, size, 0.8)": (
        "floor_posterior(rank, size, 0.8)",
        "scipy_posterior(rank, size, 0.8)",
    ),
    "norm_cdf(x, 50, 10)": (LOGPMF,),
    "norm_ppf(p)": (LOGPMF,),
    "binom_logpmf(k, n, p)": (LOGPMF, "scipy_logpmf(k, n, p)", "r_logpmf(k, n, p)"),
    "binom_cdf(k, n, p)": (LOGPMF, "scipy_binom('cdf', k, n, p)"),
    "binom_logsf(k, n, p)": (LOGPMF, "scipy_binom('logsf', k, n, p)"),
    "binom_ppf(x / 100, n, p)": (LOGPMF, "scipy_binom('ppf', x / 100, n, p)"),
    "binom_test(k, n, p)": (LOGPMF, "scipy_test(k, n, p)"),
    "beta_posterior(k, n, 2, 3)": (LOGPMF, "scipy_beta_bounds(k + 2, n - k + 3)"),
}
OTHERS = [
    "wilson_upper(k, n)",
    "wilson_lower(k::float8, n::float8)",
    "wilson_lower(k::numeric, n::numeric)",
    "binom_interval(k, n)",
    "binom_interval(k, n, method => 'clopper_pearson')",
    "prob_better(k, n, round(n * p), n, 2, 3)",
    "hot_score(up, down, created_at)",
    "trend_add(x, created_at, '6 hours')",
    "trend_count(x, created_at, '6 hours')",
    "elo_expected(x, k)",
    "elo_update(x, k, p)",
    "glicko2_update(x, 200, 0.06, ARRAY[k], ARRAY[stars], ARRAY[p])",
    "compare_rates(k, n, up, up + down)",
    "rating_lower(ARRAY[stars, down, k, up, n])",
    "average_lower(1 + 4 * p, p, n)",
    "average_lower((1 + 4 * p)::numeric, p::numeric, n::bigint)",
    "bayesian_average(x, n, 50, 10)",
    "normal_posterior(x, n, 50, 10, 20)",
    "poisson_interval(k, n)",
    "gamma_posterior(k, n, 2, 3)",
    "rank_to_score(rank::numeric, size::numeric)",
    "rank_to_score(rank, size, method => 'mean')",
    "rank_to_score(rank, size, method => 'median')",
    "rank_score_pdf(x / 25 - 2, rank, size)",
    "tscore(x, 50, 10)",
    "true_score(x, 0.8)",
    "rank_posterior(rank, size, 0.8)",
    *(f"norm_{name}(x, 50, 10)" for name in ("pdf", "sf", "logcdf", "logsf")),
    *(f"binom_{name}(k, n, p)" for name in ("pmf", "sf", "logcdf")),
    "beta_cdf(p, k + 1, n - k + 1)",
    "beta_ppf(p, k + 1, n - k + 1)",
]


def in_each_edition(calls):
    return [f"{schema}.{call}" for call in calls for schema in EDITIONS]


def operator_ns(bench):
    """The cost of one float8 operator, which is the unit of COST."""
    return (bench.per_row(" + ".join(["x"] * 41), LARGE, 3) - bench.per_row("x", LARGE, 3)) / 40


def peer_rows(bench):
    peers = [each for listed in PEERS.values() for each in listed[:2]]
    costs = bench.compare([*in_each_edition(PEERS), *peers], rounds=5)
    for call, (floor, *others) in PEERS.items():
        ours = [costs[each][1] for each in in_each_edition([call])]
        yield [
            f"`{call}`",
            " / ".join(f"{ns:,.0f}" for ns in ours),
            " / ".join(times(ns / costs[floor][1]) for ns in ours),
            " / ".join(times(costs[others[0]][1] / ns) for ns in ours) if others else "",
        ]


def beside_plr(bench):
    pairs = {call: listed[2] for call, listed in PEERS.items() if len(listed) == 3}
    costs = bench.compare([*pairs, *pairs.values()])
    ratios = {call.partition("(")[0]: costs[r][1] / costs[call][1] for call, r in pairs.items()}
    return " and ".join(f"`{name}` is {times(ratio)} faster" for name, ratio in ratios.items())


def beside_pasted(bench):
    ours = "rankstats_sql.wilson_lower(up, up + down)"
    costs = bench.compare([ours, PASTED, CAREFUL], rounds=5)
    return times(costs[PASTED][1] / costs[ours][1]), times(costs[ours][1] / costs[CAREFUL][1])


def other_rows(bench):
    costs = bench.compare(in_each_edition(OTHERS), rounds=2)
    for call in OTHERS:
        yield [
            f"`{call}`",
            *("{1:,.0f} ({0:,.0f})".format(*costs[x]) for x in in_each_edition([call])),
        ]


def first_call(bench, call, repeats):
    def once():
        with fresh_backend(bench.database) as fresh:
            return seconds(lambda: fresh.run(f"SELECT {call}"), repeats=1)

    return min(once() for _ in range(repeats))


def slowest_first_call(bench):
    """A do-nothing function's, in ms, and then the slowest of any scalar function beside it."""
    floor = first_call(bench, "floor_wilson(1, 2)", 9)
    scalars = {each.partition("(")[0] for each in [*PEERS, *OTHERS]}
    calls = {
        f"{each.name}({', '.join(map(repr, each.ordinary_calls()[-1]))})"
        for each in public_functions(bench.database)
        if each.name in scalars
    }
    duration, call = max((first_call(bench, call, 4), call) for call in calls)
    return ms(floor), times(duration / floor), call.partition("(")[0]
