"""True scores under their own assumptions, and the recipes for marks on data like a school's."""

import re
from functools import partial

import numpy as np
from scipy import special, stats

from support.calibration import Cell, Study
from support.commands import ROOT

PAGE = (ROOT / "docs/recipes/marks.md").read_text(encoding="utf-8")
SQL_TYPES = {"i": "int", "f": "float8", "b": "boolean"}


def from_the_manual(*names, reliability=0.85):
    """The recipes' own tables, as parts of a WITH."""
    page = PAGE.replace("0.85", str(reliability))
    queries = (re.search(rf"CREATE \w+ {name} AS\s(.*?);", page, re.S)[1] for name in names)
    return [f"{name} AS MATERIALIZED ({query})" for name, query in zip(names, queries, strict=True)]


def run_recipe(database, tables, steps, query):
    """The query's columns, after these steps on tables that are given as {column: array}."""
    given, parameters = [], []
    for name, columns in tables.items():
        arrays = ", ".join(f"%b::{SQL_TYPES[each.dtype.kind]}[]" for each in columns.values())
        given.append(f"{name} ({', '.join(columns)}) AS (SELECT * FROM unnest({arrays}))")
        parameters += [each.ravel().tolist() for each in columns.values()]
    return np.array(database.rows(f"WITH {', '.join(given + steps)} {query}", parameters), float).T


def holds(lower, upper, truth):
    return (lower <= truth) & (truth <= upper)


def by_column(runs):
    return {column: [run[column] for run in runs] for column in runs[0]}


def repeated(one_run, **settings):
    return lambda database, rng, runs: by_column(
        [one_run(database, rng, **settings) for _ in range(runs)]
    )


def share(flags):
    return flags.mean() if flags.size else np.nan


def sitting(rng, shape, reliability, true_variance):
    """True T-scores, and observed ones."""
    true = rng.normal(50, np.sqrt(true_variance), shape)
    return true, rng.normal(true, 10 * np.sqrt(1 - reliability))


def by_place(covered):
    """From one row of pupils for each run, lowest first."""
    middle = covered[:, covered.shape[1] // 2]
    return {
        "All": covered.mean(1),
        "Lowest": covered[:, 0],
        "Middle": middle,
        "Top": covered[:, -1],
    }


def from_ranks(database, rng, runs, call, n, reliability, true_variance):
    true, observed = sitting(rng, (runs, n), reliability, true_variance)
    query = f"SELECT lower, upper FROM generate_series(1, {n}) AS rank, {call} ORDER BY rank"
    lower, upper = np.array(database.rows(query)).T
    return by_place(holds(lower, upper, np.take_along_axis(true, observed.argsort(), 1)))


def from_scores(database, rng, runs, call, n, reliability, true_variance):
    true, observed = sitting(rng, (runs, n), reliability, true_variance)
    order = observed.argsort()
    scores = {"row": np.arange(runs * n), "score": np.take_along_axis(observed, order, 1)}
    query = f"SELECT lower, upper FROM scores, {call} ORDER BY row"
    lower, upper = run_recipe(database, {"scores": scores}, [], query).reshape(2, runs, n)
    return by_place(holds(lower, upper, np.take_along_axis(true, order, 1)))


def own_model(function, n, reliability, prior="", columns=("All", "Lowest", "Middle", "Top")):
    """With no `columns` it is there to be compared with, and is held to nothing."""
    is_ranked, option = function != "true_score", prior and f", '{prior}'"
    call = f"{function}({f'rank, {n}' if is_ranked else 'score'}, {reliability}{option})"
    simulate = partial(
        from_ranks if is_ranked else from_scores,
        call=call,
        n=n,
        reliability=reliability,
        true_variance=100 if prior == "normal" else 100 * reliability,
    )
    runs = 4_000_000 // max(n, 100) if is_ranked else 4000
    return Cell(
        f"`{function}`{prior and f', `{prior}`'}, {n:,} pupils, ρ = {reliability}",
        simulate,
        runs,
        dict.fromkeys(columns, 0.945),
        dict.fromkeys(columns, 0.955),
        quick_runs=runs // 8 if columns else 0,
    )


def class_numbers(rng, classes, usual_size):
    sizes = np.ceil(usual_size * rng.lognormal(0, 0.4, classes)).astype(int) + 1
    return np.repeat(np.arange(classes), sizes)


def school_report(database, rng, classes, size, between, reliability, mean):
    in_class = class_numbers(rng, classes, size)
    true = rng.normal(0, np.sqrt(between), classes)[in_class]
    true = rng.normal(true, np.sqrt(reliability - between))
    points = np.clip(np.round(mean + 16 * rng.normal(true, np.sqrt(1 - reliability))), 0, 100)
    truth = 50 + 10 * (mean + 16 * true - points.mean()) / points.std()
    # What alpha would give for this year: the error is the test's, but the spread is the year's.
    rho = 1 - 16**2 * (1 - reliability) / points.var()
    marks = {"pupil": np.arange(len(points)), "class": in_class, "points": points}
    steps = from_the_manual("report", reliability=rho)
    query = f"""SELECT true_from, true_to, rank = max(rank) OVER (PARTITION BY class), lower, upper
                FROM (SELECT *, count(*) OVER (PARTITION BY class) AS n FROM report) AS r,
                     rank_posterior(rank, n, {rho}) ORDER BY pupil"""
    lower, upper, is_top, *plain = run_recipe(database, {"marks": marks}, steps, query)
    covered = holds(lower, upper, truth)
    return {
        "All": covered.mean(),
        "Top of a class": covered[is_top == 1].mean(),
        "`rank_posterior` alone": holds(*plain, truth).mean(),
    }


def report_cell(classes, size, between, reliability, is_easy=False, quick_runs=0):
    """Pupils tied on full marks are those of the best classes, which their rank cannot show."""
    settings = {"classes": classes, "size": size, "between": between, "reliability": reliability}
    return Cell(
        f"{classes} classes of about {size}, c = {between}, ρ = {reliability}"
        + ", 3% on full marks" * is_easy,
        repeated(school_report, mean=70 if is_easy else 50, **settings),
        20_000 // (classes * size),
        {"All": 0.94} if is_easy else {"All": 0.94, "Top of a class": 0.93},
        {"All": 0.975},
        quick_runs,
    )


def value_added(database, rng, classes, size, effect_sd, intake, reliability):
    """In units of the sd of ability, of which a share `intake` lies between classes."""
    in_class, effects = class_numbers(rng, classes, size), rng.normal(0, effect_sd, classes)
    abilities = rng.normal(rng.normal(0, np.sqrt(intake), classes)[in_class], np.sqrt(1 - intake))
    error_sd = 14 * np.sqrt(1 / reliability - 1)
    marks = {
        "class": in_class,
        "prior": np.round(rng.normal(50 + 14 * abilities, error_sd)),
        "points": np.round(50 + 14 * rng.normal(0.8 * abilities + effects[in_class], 0.55)),
    }
    query = "SELECT lower, upper, best, worst FROM value_added ORDER BY id"
    truth = 14 * (effects - effects[in_class].mean())

    def intervals(reliability):
        steps = from_the_manual("value_added", reliability=reliability)
        return run_recipe(database, {"marks": marks}, steps, query)

    # As alpha would give it, for these pupils.
    lower, upper, best, worst = intervals(1 - error_sd**2 / marks["prior"].var())
    return {
        "Value covered": holds(lower, upper, truth).mean(),
        "Place covered": holds(best, worst, stats.rankdata(-truth)).mean(),
        "Value, by the plain slope": holds(*intervals(1)[:2], truth).mean(),
    }


def value_added_cell(classes, size, effect_sd, intake, reliability, quick_runs=0):
    settings = {"effect_sd": effect_sd, "intake": intake, "reliability": reliability}
    return Cell(
        f"{classes} classes of about {size}, effects of sd {effect_sd}, c = {intake}, "
        f"ρ = {reliability}",
        repeated(value_added, classes=classes, size=size, **settings),
        min(1800 // classes, 100),
        {"Value covered": 0.93, "Place covered": 0.94},
        quick_runs=quick_runs,
    )


def two_sittings(database, rng, pupils, items, guessing):
    """Pupils 0 and 1 are equally able, as are 2 and 3, and so on. Nobody changes."""
    abilities = np.repeat(rng.normal(0, 1.1, (pupils // 2, 1)), 2, 0)
    chances = guessing + (1 - guessing) * special.expit(abilities - rng.normal(0, 1, items))
    first, second = rng.random((2, pupils, items)) < chances
    pupil, item = np.indices(first.shape)
    tables = {
        "answers": {"pupil": pupil, "item": item, "is_right": first},
        "retest": {"pupil": pupil[:, 0], "total": second.sum(1)},
    }
    steps = from_the_manual("totals", "test", "true_totals", "progress", "gaps")
    steps[-1] = steps[-1].replace("MATERIALIZED", "")  # or it would hold every pair
    query = """SELECT lower, upper, p, improved, now - was > norm_ppf(0.975) * sqrt(2) * sem
               FROM true_totals JOIN progress USING (pupil) JOIN gaps USING (pupil), test
               WHERE other = pupil # 1 ORDER BY pupil"""
    lower, upper, p, improved, gained = run_recipe(database, tables, steps, query)
    third = (stats.rankdata(first.sum(1)) - 0.5) * 3 // pupils
    return {
        "True total covered": holds(lower, upper, chances.sum(1)).mean(),
        "Equals set apart": (p < 0.05).mean(),
        "Improved": improved.mean(),
        "Improved, lowest third": share(improved[third == 0]),
        "Improved, top third": share(improved[third == 2]),
        "By raw gain, lowest third": share(gained[third == 0]),
    }


def sittings_cell(pupils, items, guessing, quick_runs=0):
    kind = "multiple-choice" if guessing else "open"
    return Cell(
        f"{pupils} pupils, {items} {kind} items",
        repeated(two_sittings, pupils=pupils, items=items, guessing=guessing),
        9000 // pupils,
        {"True total covered": 0.935, "Improved": 0.015},
        {"Equals set apart": 0.06, "Improved": 0.03, "Improved, lowest third": 0.035},
        quick_runs,
    )


STUDIES = [
    Study(
        "True scores",
        """How often the 95% interval holds the true score, by the pupil's place. Each group is a
random draw from a normal population that is as the prior says. `tscore_posterior` takes a rank's
score as exact, so it is for large groups, away from their very ends.""",
        [
            *(own_model("rank_posterior", n, rho) for n in (4, 30, 100) for rho in (0.6, 0.9)),
            own_model("tscore_posterior", 2000, 0.5, "kelley", ("All", "Middle")),
            own_model("tscore_posterior", 2000, 0.9, "kelley", ("All", "Middle")),
            own_model("tscore_posterior", 30, 0.9, "kelley", ()),
            own_model("true_score", 10, 0.7, "normal"),
            own_model("true_score", 10, 0.7, "kelley"),
            own_model("true_score", 10, 0.7, "uniform", ("All",)),
        ],
    ),
    Study(
        "The true score behind a place in class",
        """How often [the recipe](recipes/marks.md#the-true-score-behind-a-place-in-class)'s 95%
interval holds the true T-score on the year's scale. Classes vary in size, and a share c of the
variance lies between them. Marks are whole and stop at 100.""",
        [
            report_cell(4, 25, 0.25, 0.85, quick_runs=25),
            report_cell(12, 25, 0.0, 0.85),
            report_cell(12, 25, 0.5, 0.9, quick_runs=8),
            report_cell(60, 8, 0.25, 0.95),
            report_cell(12, 25, 0.25, 0.85, is_easy=True),
        ],
    ),
    Study(
        "Value added",
        """How often [the recipe](recipes/marks.md#value-added)'s 95% intervals hold a class's true
effect and true place. Effects are in sds of ability, and a share c of the variance in ability lies
between classes. The prior mark has reliability ρ, which the last column ignores.""",
        [
            value_added_cell(6, 25, 0.2, 0.1, 0.9),
            value_added_cell(30, 25, 0.2, 0.2, 0.9),
            value_added_cell(30, 10, 0.1, 0.2, 0.85),
            value_added_cell(12, 25, 0.2, 0.6, 0.9),
            value_added_cell(30, 25, 0.2, 0.6, 0.7, quick_runs=8),
        ],
    ),
    Study(
        "Totals, gaps and gains",
        """The [recipes for a test's answers](recipes/marks.md#from-answers-to-true-scores), on two
sittings between which nobody changes. Items are right or wrong and vary in difficulty, and a
multiple-choice one is guessed one time in four. The stated levels are 95% covered, 5% set apart and
2.5% improved. The last column tests the raw gain, which ignores regression to the mean.""",
        [
            sittings_cell(30, 40, 0.0),
            sittings_cell(30, 20, 0.25),
            sittings_cell(200, 10, 0.0, quick_runs=12),
            sittings_cell(200, 40, 0.25, quick_runs=6),
        ],
    ),
]
