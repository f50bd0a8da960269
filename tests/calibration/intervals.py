"""The intervals and tests for one row or one column, each under its own assumptions."""

from functools import partial

import numpy as np
from scipy import special, stats

from support.calibration import Cell, Study
from support.regions import fields

METHODS = ("wilson_cc", "agresti_coull", "clopper_pearson", "jeffreys")
RATES = np.arange(0.0005, 1, 0.001)
PAIRS = "unnest(%s::float8[], %s::float8[]) WITH ORDINALITY AS t (a, b, i)"


def exactly(**figures):
    """Sums over every outcome, which have no simulation error."""
    return {name.replace("_", " "): [value] * 2 for name, value in figures.items()}


def summed(label, figures, floors=None, ceilings=None):
    def simulate(database, _rng, _runs):
        return figures(database)

    return Cell(label, simulate, 1, floors or {}, ceilings or {}, quick_runs=1)


def coverage(call, counts, size, truths, chances, database):
    lower, upper = np.array(database.map(call, [(k, size) for k in counts])).T
    truths = truths[:, None]
    covered = np.sum(chances(counts, truths) * ((lower <= truths) & (truths <= upper)), axis=1)
    return exactly(on_average=covered.mean(), at_the_worst_rate=covered.min())


def binomial(name, call, n, rates=RATES):
    counts = np.arange(min(n, 20 + 2 * n * rates.max()) + 1)
    figures = partial(coverage, call, counts, n, rates, lambda k, p: stats.binom.pmf(k, n, p))
    floors = {"on average": 0.945} | ({"at the worst rate": 0.95} if "clopper" in name else {})
    label = f"{name}, {n:,} trials" + (f", rates under {rates.max():.0%}" if n > 100 else "")
    return summed(label, figures, floors, {"on average": 0.99})


def binomials(name, call):
    return [
        binomial(name, call, 10),
        binomial(name, call, 100),
        binomial(name, call, 2000, RATES / 100),
    ]


def poisson(most):
    call = fields("lower, upper", "poisson_interval(a, b)")
    counts, rates = np.arange(2 * most + 20), RATES * most / 2
    figures = partial(coverage, call, counts, 2, rates, lambda k, x: stats.poisson.pmf(k, 2 * x))
    floors = {"at the worst rate": 0.95}
    return summed(f"`poisson_interval`, up to {most} events", figures, floors, {"on average": 0.99})


def binomial_test(alternative, n):
    def figures(database):
        k, p = np.meshgrid(np.arange(n + 1), RATES[9::20])
        call = f"binom_test(a, {n}, b, '{alternative}') <= 0.05"
        rejects = np.reshape(database.map(call, zip(k.flat, p.flat, strict=True)), k.shape)
        errors = np.sum(stats.binom.pmf(k, n, p) * rejects, axis=1)
        return exactly(on_average=errors.mean(), at_the_worst_rate=errors.max())

    label = f"`binom_test`, {alternative}, {n} trials"
    return summed(label, figures, {"on average": 0.01}, {"at the worst rate": 0.05})


def sizes(rng, shape):
    return np.round(300 ** rng.random(shape))


def draw_rates(rng, shape, alpha, beta):
    true, n = rng.beta(alpha, beta, shape), sizes(rng, shape)
    return true, rng.binomial(n.astype(int), true), n


def draw_events(rng, runs, shape, rate):
    true, exposure = rng.gamma(shape, 1 / rate, runs), sizes(rng, runs)
    return true, rng.poisson(true * exposure), exposure


def draw_averages(rng, runs, mean, between_sd, within_sd):
    true, n = rng.normal(mean, between_sd, runs), sizes(rng, runs)
    return true, rng.normal(true, within_sd / np.sqrt(n)), n


def posterior(function, draw, *prior):
    arguments = ", ".join(map(str, prior))

    def simulate(database, rng, runs):
        true, *columns = draw(rng, runs, *prior)
        call = fields("lower, upper", f"{function}(a, b, {arguments})")
        lower, upper = np.array(database.map(call, zip(*columns, strict=True))).T
        return {"covered": (lower <= true) & (true <= upper), "too high": lower > true}

    levels = {"covered": 0.95, "too high": 0.025}
    return Cell(f"`{function}`, prior ({arguments})", simulate, 20_000, levels, levels, 1500)


def on_tables(database, select, first, second):
    """`select` on each row of two matrices, where it has the arrays ids, a and b."""
    query = f"""SELECT {select} FROM (
                  SELECT array_agg(i) AS ids, array_agg(a) AS a, array_agg(b) AS b
                  FROM {PAIRS} GROUP BY (i - 1) / {first.shape[1]}
                ) AS tables ORDER BY id"""
    columns = [
        np.broadcast_to(x, first.shape).astype(float).ravel().tolist() for x in (first, second)
    ]
    return np.array(database.rows(query, columns)).T[1:].reshape(-1, *first.shape)


def chances_of_better(database, k, n, prior):
    call = f"prob_better(a, b, c, d, {prior})"
    first = np.array(database.map(call, np.column_stack([k[:, 0], n[:, 0], k[:, 1], n[:, 1]])))
    return np.column_stack([first, 1 - first])


def chances_of_best(database, k, n, prior):
    return on_tables(database, f"(prob_best(ids, a, b, {prior})).*", k, n)[0]


def favourite(function, chances_of, rivals, alpha, beta, runs):
    def simulate(database, rng, runs):
        true, k, n = draw_rates(rng, (runs, rivals), alpha, beta)
        chances = chances_of(database, k, n, f"{alpha}, {beta}")
        stated, is_right = chances.max(1), chances.argmax(1) == true.argmax(1)
        return {"stated": stated, "right": is_right, "right, × stated": is_right / stated}

    label, fair = (
        f"`{function}`, {rivals} rates from Beta({alpha}, {beta})",
        {"right, × stated": 1},
    )
    return Cell(label, simulate, runs, fair, fair, runs // 20)


def adjusted(method, effects, correlation=0.0, tests=20):
    def simulate(database, rng, runs):
        is_real = np.arange(tests) < effects
        shared = np.sqrt(correlation) * rng.normal(size=(runs, 1))
        z = rng.normal(shared + 3 * is_real, np.sqrt(1 - correlation))
        select = f"(p_adjust(ids, a, '{method}')).*"
        found = on_tables(database, select, special.ndtr(-z), 0)[0] <= 0.05
        false = np.sum(found & ~is_real, axis=1)
        figures = {"any false": false > 0, "false share": false / np.maximum(found.sum(1), 1)}
        return figures | ({"effects found": found[:, is_real].mean(1)} if effects else {})

    label = f"`{method}`, {effects} effects" + (
        f", correlation {correlation}" if correlation else ""
    )
    ceilings = {"false share" if method == "bh" else "any false": 0.05}
    return Cell(label, simulate, 4000, {"effects found": 0.5} if effects else {}, ceilings, 200)


def ranked(gap, is_simultaneous, rows=10):
    def simulate(database, rng, runs):
        true, ses = -gap * np.arange(rows), np.linspace(0.7, 1.3, rows)
        select = f"(rank_intervals(ids, a, b, 0.95, {is_simultaneous})).*"
        _, best, worst = on_tables(database, select, rng.normal(true, ses, (runs, rows)), ses)
        # Rows that are truly tied hold all of their places.
        holds = (best <= stats.rankdata(-true, "min")) & (stats.rankdata(-true, "max") <= worst)
        width = np.mean(worst - best, axis=1) / (rows - 1)
        return {"rows covered": holds.mean(1), "whole tables": holds.all(1), "width": width}

    label = f"{'simultaneous' if is_simultaneous else 'single'}, {gap} se apart"
    floors = {"whole tables" if is_simultaneous else "rows covered": 0.95}
    return Cell(label, simulate, 2000, floors, {"width": 0.3} if gap > 2 else {}, 150)


VOTES = (5, 30, 300)
LEVELS = np.arange(1, 6)
GOOD_PRODUCTS = {
    "J-shaped": (0.1, 0.04, 0.07, 0.17, 0.62),
    "bell-shaped": (0.05, 0.2, 0.45, 0.25, 0.05),
    "nearly all 5": (0.03, 0, 0, 0.02, 0.95),
    "half 1 and half 5": (0.5, 0, 0, 0, 0.5),
}
POOR_PRODUCTS = {"nearly all 1": (0.9, 0.06, 0.02, 0.01, 0.01), "all 1 or 2": (0.7, 0.3, 0, 0, 0)}
BOUNDS = {
    "`rating_lower`": "rating_lower(ARRAY[a, b, c, d, e])",
    "`average_lower`": "average_lower(f, g, a + b + c + d + e)",
    "with no sd": "average_lower(f, NULL, a + b + c + d + e)",
}


def stars(shape, shares, votes, floor=None):
    """With no shares, each product has its own, and any are equally likely."""

    def simulate(database, rng, runs):
        true = np.tile(shares, (runs, 1)) if shares else rng.dirichlet(np.ones(5), runs)
        counts, places = np.unique(rng.multinomial(votes, true), axis=0, return_inverse=True)
        averages = counts @ LEVELS / votes
        sds = np.sqrt(np.sum(counts * (LEVELS - averages[:, None]) ** 2, axis=1) / (votes - 1))
        query = f"""SELECT {", ".join(BOUNDS.values())}
                    FROM unnest({", ".join(["%s::float8[]"] * 7)}) AS t (a, b, c, d, e, f, g)"""
        bounds = np.array(database.rows(query, np.vstack([counts.T, averages, sds]).tolist()))
        return dict(zip(BOUNDS, true @ LEVELS >= bounds[places.ravel()].T, strict=True))

    floors = dict.fromkeys(BOUNDS if floor else (), floor)
    return Cell(f"{shape}, {votes} votes", simulate, 10_000, floors, quick_runs=500 if floor else 0)


STUDIES = [
    Study(
        "Intervals for one rate",
        "How often a 95% interval holds the true rate, summed exactly over the outcomes at 1,000 "
        "evenly spaced rates. Only `clopper_pearson` and `poisson_interval` promise it at every "
        "rate. Wilson's worst rates are those that expect a fifth of a success, or of a failure.",
        [
            *binomials(
                "`wilson_lower` to `wilson_upper`", "ARRAY[wilson_lower(a, b), wilson_upper(a, b)]"
            ),
            *(
                cell
                for method in METHODS
                for cell in binomials(
                    f"`{method}`",
                    fields("lower, upper", f"binom_interval(a, b, method => '{method}')"),
                )
            ),
            poisson(10),
            poisson(100),
        ],
    ),
    Study(
        "The binomial test",
        "How often a true rate is rejected at 5%, summed exactly at 50 evenly spaced rates.",
        [binomial_test(each, n) for each in ("two-sided", "greater", "less") for n in (10, 40)],
    ),
    Study(
        "Posteriors under a known prior",
        "True values are drawn from the prior, and sizes are from 1 to 300, even on a log scale. "
        "The second column is how often `lower` is above the true value.",
        [
            posterior("beta_posterior", draw_rates, 16, 57),
            posterior("beta_posterior", draw_rates, 0.5, 0.8),
            posterior("gamma_posterior", draw_events, 20, 10),
            posterior("gamma_posterior", draw_events, 0.54, 30),
            posterior("normal_posterior", draw_averages, 3.5, 0.3, 1),
        ],
    ),
    Study(
        "The chance of being best",
        "With the same sizes and a known prior: the chance that the favourite is given, how often "
        "it is the best, and the mean of their ratio.",
        [
            favourite("prob_better", chances_of_better, 2, 16, 57, 4000),
            favourite("prob_better", chances_of_better, 2, 1, 1, 4000),
            favourite("prob_best", chances_of_best, 5, 16, 57, 1000),
        ],
    ),
    Study(
        "Adjusted p-values",
        "`p_adjust` on 20 one-sided z tests at 5%, where an effect is 3 se. `holm` and "
        "`bonferroni` limit the chance of any false finding, and `bh` their mean share of all.",
        [
            adjusted(method, *case)
            for method in ("holm", "bonferroni", "bh")
            for case in ((0,), (10,), (10, 0.5))
        ],
    ),
    Study(
        "Rank intervals from known standard errors",
        "`rank_intervals` on 10 rows, whose true values are evenly spaced. The width is a share of "
        "the table. Equal rows are covered only by an interval that spans it.",
        [ranked(gap, is_simultaneous) for is_simultaneous in (False, True) for gap in (0, 0.3, 3)],
    ),
    Study(
        "Lower bounds on stars",
        "How often the bound is at most the true mean of five-star ratings. At the default of 95% "
        "and two sides it states 97.5%, for products whose shares of each level could be any. For "
        "one product it holds about that from the middle of the scale up. Below the middle the "
        "imaginary votes lift it, and it is no confidence bound.",
        [
            *(stars("any shares", None, votes, 0.975) for votes in VOTES),
            *(stars(*each, votes, 0.965) for each in GOOD_PRODUCTS.items() for votes in VOTES),
            *(stars(*each, votes) for each in POOR_PRODUCTS.items() for votes in VOTES),
        ],
    ),
]
