"""League tables in one call, against the same model on a dense grid."""

import numpy as np

from support import league_model, leagues, samples
from support.league_model import Estimates, Events, Rates
from support.regions import TableRegion


class LeagueRegion(TableRegion):
    def error(self, result, truth):
        """As a share of each interval's width."""
        return (abs(np.array(result, float) - truth).max(1) / (truth[:, 2] - truth[:, 1])).max()


def table(make, low, high):
    def sample(rng):
        generator, size = samples.numpy_generator(rng), int(samples.whole(rng, low, high))
        scores = rng.choice(list(leagues.SHAPES.values()))(generator, (1, size))
        tables = make(generator, rng.choice([0.1, 1, 3]) * scores)
        columns = [[x if x == x else None for x in each[0].tolist()] for each in tables.floats()]
        return *columns, rng.choice([0.8, 0.95, 0.99])

    return sample


def truth_of(model):
    def truth(*arguments):
        *columns, confidence = arguments
        rows = model(*(np.array(each, float) for each in columns), confidence)
        return league_model.intervals(rows, confidence)

    return truth


MODELS = {
    "rank_rates": (leagues.rates, lambda k, n, _: Rates(k, n), 2),
    "rank_events": (leagues.events, lambda k, n, _: Events(k, n), 2),
    "rank_estimates": (leagues.estimates, lambda x, se, _: Estimates(x, se**-2), 2),
    "rank_averages": (leagues.marks, league_model.of_averages, 3),
}
CALL = """SELECT estimate, lower, upper FROM (SELECT %s::float8[] AS x) AS t,
          {}(ARRAY(SELECT generate_subscripts(x, 1)), x{}, %s) ORDER BY id"""
REGIONS = [
    LeagueRegion(
        name,
        f"{low} to {high} rows, in interval widths",
        CALL.format(name, ", %s::float8[]" * (columns - 1)),
        table(make, low, high),
        truth_of(model),
        0.01,
        size=size,
    )
    for name, (make, model, columns) in MODELS.items()
    for low, high, size in ((2, 10, 8), (130, 160, 1))
]

# A lone estimate has nothing to be shrunk towards.
VALUES = [
    ("place, best, worst, estimate FROM rank_estimates(ARRAY[1], '{5}', '{2}')", (1, 1, 1, 5), 1e-3)
]
