"""The core functions beside their floors and peers."""

from dataclasses import dataclass

PASTED = """((up + 1.9208) / (up + down)
  - 1.96 * sqrt((up::bigint * down) / (up + down) + 0.9604) / (up + down))
  / (1 + 3.8416 / (up + down))"""
CAREFUL = """CASE WHEN up + down = 0 THEN 0 ELSE ((up::float8 + 1.9208) / (up + down)
  - 1.96 * sqrt(up::float8 * down / (up + down) + 0.9604) / (up + down))
  / (1 + 3.8416::float8 / (up + down)) END"""
REARRANGED = """CASE WHEN n = 0 THEN 0 ELSE
  (k::float8 + 1.9208 - 1.96 * sqrt(k::float8 * (n - k) / n + 0.9604)) / (n::float8 + 3.8416) END"""


@dataclass(frozen=True)
class Target:
    ours: str
    peer: str
    peer_title: str
    at_most: float | None = None  # times the peer's cost
    faster: float | None = None

    @property
    def title(self):
        name = self.ours.partition("(")[0]
        return name.replace("rankstats_sql.", "SQL ")

    def can_run_on(self, bench):
        if self.peer.startswith("r_"):
            return bench.has("r_wilson")
        return "rankstats_sql" not in self.ours or bench.has("rankstats_sql.wilson_lower")

    def goal(self):
        if self.faster:
            return f"≥ {self.faster}× faster"
        return f"≤ {self.at_most}×" if self.at_most else ""

    def verdict(self, ratio):
        if self.faster:
            text, met = f"{1 / ratio:.1f}× faster", 1 / ratio >= self.faster
        else:
            text, met = f"{ratio:.2f}×", not self.at_most or ratio <= self.at_most
        return text if met else f"**{text}, missed**"


WILSON, SCORE = "wilson_lower(k, n)", "rank_to_score(rank, size)"
LOGPMF, POSTERIOR = "binom_logpmf(k, n, p)", "tscore_posterior(rank, size, 0.8)"
APPROX = "rank_to_score(rank, size, method => 'approx')"
SQL_WILSON = "rankstats_sql.wilson_lower(up, up + down)"
FLOOR, STATS = "PL/Python floor", "`scipy.stats`"
TARGETS = [
    Target(WILSON, "floor_wilson(k, n)", FLOOR, at_most=1.5),
    Target(POSTERIOR, "floor_posterior(rank, size, 0.8)", FLOOR, at_most=1.5),
    Target(SCORE, "floor_score(rank, size)", FLOOR, at_most=2),
    Target(LOGPMF, "floor_logpmf(k, n, p)", FLOOR, at_most=2),
    Target(WILSON, "r_wilson(k, n)", "PL/R", faster=2),
    Target(LOGPMF, "r_logpmf(k, n, p)", "PL/R", faster=2),
    Target(WILSON, "scipy_wilson(k, n)", STATS, faster=15),
    Target(POSTERIOR, "scipy_posterior(rank, size, 0.8)", STATS, faster=15),
    Target(SCORE, "scipy_score(rank, size, 3)", STATS, faster=15),
    Target(APPROX, "scipy_score(rank, size, 0)", f"{STATS}, both by `approx`", faster=15),
    Target(LOGPMF, "scipy_logpmf(k, n, p)", STATS, faster=15),
    Target("binom_cdf(k, n, p)", "scipy_binom('cdf', k, n, p)", STATS, faster=5),
    Target("binom_logsf(k, n, p)", "scipy_binom('logsf', k, n, p)", STATS, faster=5),
    Target("binom_ppf(x / 100, n, p)", "scipy_binom('ppf', x / 100, n, p)", STATS, faster=5),
    Target("binom_test(k, n, p)", "scipy_test(k, n, p)", STATS, faster=5),
    Target("beta_posterior(k, n, 2, 3)", "scipy_beta_bounds(k + 2, n - k + 3)", STATS, faster=2),
    Target(SQL_WILSON, PASTED, "pasted formula", faster=3),
    Target(SQL_WILSON, CAREFUL, "pasted formula in float8", at_most=1.2),
    Target("rankstats_sql.wilson_lower(k, n)", REARRANGED, "tuned formula, no checks"),
    Target(f"rankstats_sql.{SCORE}", "floor_score(rank, size)", FLOOR, at_most=1.5),
    Target(f"rankstats_sql.{LOGPMF}", "floor_logpmf(k, n, p)", FLOOR, at_most=1.5),
]


def measure_targets(bench):
    """(ours, the peer's) on the large table and their ratio on the small, for each target."""
    runnable = [target for target in TARGETS if target.can_run_on(bench)]
    times = bench.compare([each for target in runnable for each in (target.ours, target.peer)])
    return {
        target: (
            times[target.ours][1],
            times[target.peer][1],
            times[target.ours][0] / times[target.peer][0],
        )
        for target in runnable
    }
