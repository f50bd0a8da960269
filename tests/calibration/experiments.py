"""A/B tests that are watched until they show a winner."""

from functools import partial

import numpy as np

from support.calibration import Cell, Study

LOOKS = "unnest(%s::int[], %s::int[], %s::int[], %s::int[], %s::int[]) AS t (run, ka, na, kb, nb)"
VERDICTS = f"""
    SELECT bool_or(lower > 0), bool_or(upper < 0), bool_and(%s BETWEEN lower AND upper)
    FROM {LOOKS}, compare_rates(ka, na, kb, nb, lift => %s) GROUP BY run"""


def daily(days, visitors):
    def looks(rng, rates, share):
        in_a = rng.binomial(visitors, share, days)
        arms = zip((in_a, visitors - in_a), rates, strict=True)
        return [np.cumsum(each) for n, rate in arms for each in (rng.binomial(n, rate), n)]

    return looks


def after_each(visitors, only_near_successes=False):
    def looks(rng, rates, share):
        is_a = rng.random(visitors) < share
        buys = rng.random(visitors) < np.where(is_a, *rates)
        counts = [np.cumsum(each) for arm in (is_a, ~is_a) for each in (buys & arm, arm)]
        seen = buys | np.append(buys[1:], True) if only_near_successes else slice(None)
        return [each[seen] for each in counts]

    return looks


def literal(counts):
    """The driver is much slower to send a list."""
    return f"{{{str(counts.ravel().tolist())[1:-1]}}}"


def columns(rng, runs, looks, rates, share=0.5):
    tests = [looks(rng, rates, share) for _ in range(runs)]
    numbered = [[np.full(len(each[0]), run), *each] for run, each in enumerate(tests)]
    return [literal(np.concatenate(each)) for each in zip(*numbered, strict=True)]


def watch(looks, rates, share, lift, database, rng, runs):
    parameters = [rates[0] - rates[1], *columns(rng, runs, looks, rates, share), lift]
    a_wins, b_wins, covered = np.array(database.rows(VERDICTS, parameters)).T
    if rates[0] == rates[1]:
        return {"false winner": a_wins | b_wins}
    return {"covered at every look": covered, "found": a_wins if rates[0] > rates[1] else b_wins}


def alike(label, looks, rate, runs, share=0.5, lift=0.1, quick_runs=0):
    simulate = partial(watch, looks, (rate, rate), share, lift)
    return Cell(label, simulate, runs, ceilings={"false winner": 0.05}, quick_runs=quick_runs)


def unlike(label, looks, rates, runs, share=0.5, lift=0.1, found=0.0, quick_runs=0):
    floors = {"covered at every look": 0.95} | ({"found": found} if found else {})
    return Cell(
        label, partial(watch, looks, rates, share, lift), runs, floors, quick_runs=quick_runs
    )


def several_variants(database, rng, runs, variants=5, days=28, visitors=1000):
    buyers = rng.binomial(visitors, 0.05, (runs, days, 1 + variants)).cumsum(axis=1)
    run, day, _ = np.indices((runs, days, variants))
    seen, control = (day + 1) * visitors, np.broadcast_to(buyers[..., :1], day.shape)
    query = f"""
        SELECT bool_or(p < 0.05) FROM (
          SELECT run, (p_adjust(array_agg(run), array_agg(p))).p
          FROM {LOOKS}, compare_rates(ka, na, kb, nb) GROUP BY run, na
        ) AS adjusted GROUP BY run"""
    arrays = [literal(each) for each in (run, buyers[..., 1:], seen, control, seen)]
    return {"false winner": database.column(query, arrays)}


def watching_prob_better(database, rng, runs):
    query = f"""SELECT bool_or(abs(prob_better(ka, na, kb, nb, 1, 1) - 0.5) > 0.45)
                FROM {LOOKS} GROUP BY run"""
    return {"false winner": database.column(query, columns(rng, runs, MONTH, (0.05, 0.05)))}


MONTH, YEAR = daily(28, 2000), daily(365, 2000)
EVERY_VISITOR, RARE = after_each(3000), after_each(200_000, only_near_successes=True)

STUDIES = [
    Study(
        "Watching identical variants",
        "The share of tests in which `compare_rates` ever shows a winner at 0.95. A day brings "
        "2,000 visitors, split evenly unless a row says otherwise. With rare events, the looks are "
        "just before and after every success among 200,000 visitors. The last row is "
        "[a slip](recipes/slips.md#tests-of-two-variants).",
        [
            alike("5%, daily for four weeks", MONTH, 0.05, 2000, quick_runs=500),
            alike("5%, daily for a year", YEAR, 0.05, 1000),
            alike("0.1%, daily for a year, 1 in 20 sees a", YEAR, 0.001, 1000, 0.05),
            alike("30%, after each of 3,000 visitors", EVERY_VISITOR, 0.3, 300),
            alike("rare, 0.2%", RARE, 0.002, 300),
            alike("rare, 0.2%, 1 in 20 sees a, `lift` 0.5", RARE, 0.002, 300, 0.05, 0.5),
            alike(
                "0.5%, daily for a year, 1 in 50 sees a, `lift` 0.5",
                *(YEAR, 0.005, 1500, 0.02, 0.5),
                quick_runs=800,
            ),
            Cell(
                "5%, daily for four weeks, five variants of 1,000 a day, with `p_adjust`",
                several_variants,
                500,
                ceilings={"false winner": 0.05},
                quick_runs=60,
            ),
            Cell(
                "5%, daily for four weeks, by `prob_better` instead",
                watching_prob_better,
                400,
                floors={"false winner": 0.4},
            ),
        ],
    ),
    Study(
        "Watching variants that differ",
        "The share of tests in which the 95% interval of `compare_rates` holds the true difference "
        "at every look, and in which it ever shows the right winner. The looks are as above.",
        [
            unlike(
                "6% and 5%, daily for four weeks",
                MONTH,
                (0.06, 0.05),
                2000,
                found=0.9,
                quick_runs=300,
            ),
            unlike("5.5% and 5%, daily for four weeks", MONTH, (0.055, 0.05), 2000),
            unlike("5.25% and 5%, daily for a year", YEAR, (0.0525, 0.05), 500, found=0.9),
            unlike(
                "6% and 5%, daily for four weeks, 1 in 10 sees a", MONTH, (0.06, 0.05), 2000, 0.1
            ),
            unlike("36% and 30%, after each of 3,000 visitors", EVERY_VISITOR, (0.36, 0.3), 300),
            unlike("rare, 0.3% and 0.2%", RARE, (0.003, 0.002), 300),
            unlike("rare, 0.3% and 0.2%, `lift` 0.5", RARE, (0.003, 0.002), 300, lift=0.5),
            unlike(
                "rare, 0.4% and 0.2%, 1 in 20 sees a, `lift` 0.5",
                RARE,
                (0.004, 0.002),
                300,
                0.05,
                0.5,
            ),
        ],
    ),
]
