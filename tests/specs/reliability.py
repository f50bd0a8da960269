"""Alpha and item analysis, in fractions, which are exact."""

import statistics
from fractions import Fraction
from itertools import permutations

import mpmath as mp

from support.regions import TableRegion


def sheets_of(people, items, scores):
    sheets = {person: {} for person in people}
    for person, item, score in zip(people, items, scores, strict=True):
        if score is not None:
            sheets[person][item] = Fraction(score)
    return list(sheets.values())


def real(fraction):
    return mp.mpf(fraction.numerator) / fraction.denominator


def listwise(people, items, scores):
    sheets, asked = sheets_of(people, items, scores), set(items)
    complete = [sheet for sheet in sheets if sheet.keys() == asked]
    of_totals = statistics.variance(sum(sheet.values()) for sheet in complete)
    of_items = sum(statistics.variance(sheet[item] for sheet in complete) for item in asked)
    alpha = (1 - of_items / of_totals) * len(asked) / (len(asked) - 1)
    sem = mp.sqrt(real(of_totals * (1 - alpha)))
    return real(alpha), sem, len(complete), len(asked), len(sheets) - len(complete)


def covariances_of(sheets, items):
    """By pair of items, for those that two people answered."""
    found = {}
    for i in items:
        for j in items:
            both = [(sheet[i], sheet[j]) for sheet in sheets if i in sheet and j in sheet]
            if len(both) >= 2:
                x_mean, y_mean = map(statistics.mean, zip(*both, strict=True))
                found[i, j] = sum((x - x_mean) * (y - y_mean) for x, y in both) / (len(both) - 1)
    return found


def mean_known(covariances, pairs):
    return statistics.mean(covariances[pair] for pair in pairs if pair in covariances)


def alpha_and_variance(covariances, items):
    k, of_items = len(items), sum(covariances[i, i] for i in items)
    of_totals = of_items + k * (k - 1) * mean_known(covariances, permutations(items, 2))
    return (1 - of_items / of_totals) * k / (k - 1), of_totals


def pairwise(people, items, scores):
    sheets, asked = sheets_of(people, items, scores), set(items)
    alpha, variance = alpha_and_variance(covariances_of(sheets, asked), asked)
    present = sum(map(bool, sheets))
    sem = mp.sqrt(real(variance * (1 - alpha)))
    return real(alpha), sem, present, len(asked), len(sheets) - present


def item_analysis(people, items, scores):
    sheets, asked, rows = sheets_of(people, items, scores), set(items), []
    covariances = covariances_of(sheets, asked)
    for item in sorted(asked):
        given, rest = [sheet[item] for sheet in sheets if item in sheet], asked - {item}
        alpha, variance = alpha_and_variance(covariances, rest)
        with_rest = len(rest) * mean_known(covariances, [(item, other) for other in rest])
        sd = mp.sqrt(real(covariances[item, item]))
        correlation = min(real(with_rest) / sd / mp.sqrt(real(variance)), 1)
        rows.append((item, len(given), real(statistics.mean(given)), sd, correlation, real(alpha)))
    return rows


def answers(missing=0.04, offset=0, step=0.25, booklets=False):
    """In booklets each person sees three neighbouring items, so some pairs never meet."""

    def sample(rng):
        rows, items = [], rng.randint(7, 9) if booklets else rng.randint(3, 8)
        for person in range(rng.randint(15, 40) * (4 if booklets or missing > 0.1 else 1)):
            ability = rng.gauss()
            for item in [(person + i) % items for i in range(3)] if booklets else range(items):
                score = offset + step * round(rng.gauss(ability) / step)
                choices = [[(person, item, score)], [(person, item, None)], []]
                rows += rng.choices(choices, [1 - missing, missing / 2, missing / 2])[0]
        rng.shuffle(rows)
        return list(map(list, zip(*rows, strict=True)))

    return sample


def region(title, inputs, truth, option=""):
    call = f"{title.partition(',')[0]}(%s::int[], %s::int[], %s::float8[]{option})"
    query = f"SELECT * FROM {call}"
    return TableRegion(title, inputs, query, SAMPLES[inputs], truth, 1e-12, floor=0.01, size=4)


SAMPLES = {
    "some answers missing": answers(),
    "scores near 1e9": answers(offset=1e9, step=0.1),
    "none missing": answers(missing=0, step=0.1),
    "half missing": answers(missing=0.5, step=1),
    "items that never meet": answers(booklets=True),
}
REGIONS = [
    *(region("cronbach_alpha", inputs, listwise) for inputs in list(SAMPLES)[:2]),
    *(region("cronbach_alpha, pairwise", each, pairwise, ", 'pairwise'") for each in SAMPLES),
    *(region("item_analysis", inputs, item_analysis) for inputs in SAMPLES),
]

# Shrout and Fleiss (1979): four judges rate six targets, and ICC(3, 4) is alpha.
RATINGS = """ARRAY(SELECT generate_series(0, 23) / 4), ARRAY(SELECT generate_series(0, 23) % 4),
             '{9,2,5,8, 6,1,3,2, 8,4,6,8, 7,1,2,6, 10,5,6,9, 6,2,4,7}'"""
VALUES = [
    (f"alpha FROM cronbach_alpha({RATINGS}{option})", 0.91, 0.005)
    for option in ("", ", 'listwise'", ", 'pairwise'")
]
