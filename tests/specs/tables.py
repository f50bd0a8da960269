"""How sure a table is: rank intervals, adjusted p-values, and strengths from games."""

import math
from collections import Counter
from functools import partial
from itertools import permutations

import mpmath as mp
from scipy import special

from support import exact, samples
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


def bradley_terry(firsts, seconds, results, prior_sd):
    """(strength, se, games) in order of id, by Newton's method with steps of at most 1."""
    players = sorted({*firsts, *seconds})
    count, precision = len(players), 1 / mp.mpf(prior_sd) ** 2
    games = Counter(
        zip(map(players.index, firsts), map(players.index, seconds), results, strict=True)
    )
    strengths = mp.zeros(count, 1)
    while True:
        gradient, hessian = -precision * strengths, precision * mp.eye(count)
        for (first, second, result), times in games.items():
            p = exact.expit(strengths[first] - strengths[second])
            for one, other, sign in ((first, second, 1), (second, first, -1)):
                gradient[one] += sign * times * (result - p)
                hessian[one, one] += times * p * (1 - p)
                hessian[one, other] -= times * p * (1 - p)
        step = mp.lu_solve(hessian, gradient)
        strengths += step / max(mp.norm(step, mp.inf), 1)
        if mp.norm(step) < 1e-18:
            break
    centring = mp.eye(count) - mp.ones(count) / count
    covariance, played = centring * hessian**-1 * centring, Counter([*firsts, *seconds])
    return [(strengths[i], mp.sqrt(covariance[i, i]), played[id]) for i, id in enumerate(players)]


def league_table(rng):
    count, spread = int(samples.whole(rng, 2, 60)), log_uniform(rng, 1, 30)
    estimates = [round(rng.gauss(0, spread), rng.choice([0, 9])) for _ in range(count)]
    ses = [rng.choice([0.0, 1.0, log_uniform(rng, 0.1, 5)]) for _ in range(count)]
    return estimates, ses, samples.confidence(rng)


def p_value_lists(rng):
    pool = [0.0, 1.0, *(log_uniform(rng, rng.choice([1e-3, 1e-300]), 1) for _ in range(40))]
    return (rng.choices(pool, k=rng.randint(1, 50)),)


def season(prior_sds, games, leagues=1):
    def sample(rng):
        rows = []
        for league in range(leagues):
            strengths = {10 * league + i: rng.gauss() for i in range(rng.randint(2, 8 // leagues))}
            for _ in range(games):
                first, second = rng.sample(list(strengths), 2)
                won = rng.random() < special.expit(strengths[first] - strengths[second])
                rows.append((first, second, 0.5 if rng.random() < 0.1 else float(won)))
        return *map(list, zip(*rows, strict=True)), log_uniform(rng, *prior_sds)

    return sample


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
    call = """SELECT strength, se, games
              FROM bradley_terry(%s::int[], %s::int[], %s::float8[], %s) ORDER BY id"""
    for inputs, sample in {
        "300 games": season((0.001, 1000), 300),
        "6 games, so some unbeaten": season((1, 1000), 6),
        "two leagues that never meet": season((1, 1000), 40, leagues=2),
    }.items():
        # A strength can be exactly 0, where no error is relative.
        yield TableRegion(
            "bradley_terry", inputs, call, sample, bradley_terry, 1e-6, floor=1e-6, size=6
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
    # Three wins to one are log-odds of ln 3, with variance 1/3 + 1/1.
    (
        "strength, se FROM bradley_terry('{1,1,1,1}'::int[], '{2,2,2,2}', '{1,1,1,0}', 1000) "
        "WHERE id = 1",
        (math.log(3) / 2, math.sqrt(4 / 3) / 2),
        1e-6,
    ),
]
