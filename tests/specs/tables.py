"""How sure a table is: rank intervals and adjusted p-values."""

import math
from functools import partial
from itertools import permutations

import mpmath as mp
from scipy import special

from support import samples
from support.regions import TableRegion
from support.samples import log_uniform


def rejected_by_holm(p_values, alpha):
    """Of a dict from hypothesis to p-value."""
    for index, hypothesis in enumerate(sorted(p_values, key=p_values.get)):
        if p_values[hypothesis] > alpha / (len(p_values) - index):
            return
        yield hypothesis


def rank_intervals(estimates, ses, confidence, simultaneous):
    def p_value(higher, lower):
        gap, se = estimates[higher] - estimates[lower], math.hypot(ses[higher], ses[lower])
        return special.ndtr(-gap / se) if se else float(gap <= 0)

    rows = range(len(estimates))
    claims = {pair: p_value(*pair) for pair in permutations(rows, 2)}
    jointly = list(rejected_by_holm(claims, 1 - confidence))
    table = []
    for row in rows:
        own = {pair: p for pair, p in claims.items() if row in pair}
        shown = jointly if simultaneous else list(rejected_by_holm(own, 1 - confidence))
        place = 1 + sum(other > estimates[row] for other in estimates)
        best = 1 + sum(lower == row for _, lower in shown)
        table.append((place, best, len(rows) - sum(higher == row for higher, _ in shown)))
    return table


def p_adjust(p_values, method):
    ordered, m = sorted(map(mp.mpf, p_values)), len(p_values)
    adjusted = {
        "bonferroni": lambda p: m * mp.mpf(p),
        "holm": lambda p: max((m - i) * q for i, q in enumerate(ordered) if q <= p),
        "bh": lambda p: min(m * q / i for i, q in enumerate(ordered, 1) if q >= p),
    }[method]
    return [min(adjusted(p), 1) for p in p_values]


def league_table(rng):
    count, spread = int(samples.whole(rng, 2, 60)), log_uniform(rng, 1, 30)
    estimates = [round(rng.gauss(0, spread), rng.choice([0, 9])) for _ in range(count)]
    ses = [rng.choice([0.0, 1.0, log_uniform(rng, 0.1, 5)]) for _ in range(count)]
    return estimates, ses, samples.confidence(rng)


def p_value_lists(rng):
    pool = [0.0, 1.0, *(log_uniform(rng, rng.choice([1e-3, 1e-300]), 1) for _ in range(40))]
    return (rng.choices(pool, k=rng.randint(1, 50)),)


def regions():
    ids = "ARRAY(SELECT generate_subscripts(x, 1))"
    for jointly in (False, True):
        call = f"""SELECT place, best, worst FROM (SELECT %s::float8[] AS x) AS t,
                   rank_intervals({ids}, x, %s::float8[], %s, {jointly}) ORDER BY id"""
        title = "rank_intervals" + ", simultaneous" * jointly
        truth = partial(rank_intervals, simultaneous=jointly)
        yield TableRegion(title, "ties, and ses of 0", call, league_table, truth, 0, size=30)
    for method in ("holm", "bonferroni", "bh"):
        call = f"""SELECT p FROM (SELECT %s::float8[] AS x) AS t,
                   p_adjust({ids}, x, '{method}') ORDER BY id"""
        truth = partial(p_adjust, method=method)
        yield TableRegion(
            f"p_adjust, {method}", "p ≥ 1e-300", call, p_value_lists, truth, 1e-14, size=10
        )


REGIONS = list(regions())

P_VALUES = "ARRAY[1, 2, 3, 4], '{0.01,0.04,0.03,0.005}'"
VALUES = [
    (f"p FROM p_adjust({P_VALUES}) ORDER BY id", (0.03, 0.06, 0.06, 0.02), 1e-16),
    (f"p FROM p_adjust({P_VALUES}, 'bonferroni') ORDER BY id", (0.04, 0.16, 0.12, 0.02), 1e-16),
    (f"p FROM p_adjust({P_VALUES}, 'BH') ORDER BY id", (0.02, 0.04, 0.04, 0.02), 1e-16),
    # Two rows part at the two-sided z of 1.96.
    ("best, worst FROM rank_intervals(ARRAY[1, 2], '{9.79,0}', '{3,4}')", (1, 2, 1, 2), 0),
    ("best, worst FROM rank_intervals(ARRAY[1, 2], '{9.81,0}', '{3,4}')", (1, 1, 2, 2), 0),
]
