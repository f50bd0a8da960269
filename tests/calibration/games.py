"""rank_games, and the gaps between bradley_terry's strengths."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy import special, stats

from support import seasons
from support.calibration import Cell, Study

ELO_POINTS = 400 / np.log(10)
FLOORS = {"ratings": 0.9, "top rating": 0.85, "places": 0.88}


def bell(sd):
    return lambda rng, players: rng.normal(0, sd, players)


def by_conference(rng, players):
    return rng.normal(0, 0.5, players) + np.repeat(rng.normal(0, 1, 3), players // 3)


def rising(rng, players):
    return np.sort(rng.normal(0, 1, players))


@dataclass(frozen=True)
class Season:
    schedule: object
    players: int
    games_each: int
    strengths: object = bell(1)
    draws: float = 0
    advantage: float = 0

    @property
    def runs(self):
        return min(max(2400 // self.players, 50), 300)

    def play(self, database, rng, runs, call):
        """For each run: the true strengths, and the rows of the call, both in order of id."""
        for _ in range(runs):
            true = self.strengths(rng, self.players)
            firsts, seconds = self.schedule(rng, self.players, self.games_each)
            leads = true[firsts] - true[seconds] + self.advantage
            results = seasons.results_of(rng, leads, self.draws)
            games, times = np.unique([firsts, seconds, 2 * results], axis=1, return_counts=True)
            columns = [*games.astype(int).tolist(), times.tolist()]
            source = "unnest(%s::int[], %s::int[], %s::int[], %s::int[]) AS t (a, b, halves, times)"
            rows = np.array(database.rows(f"{call.format(source)} ORDER BY id", columns), float)
            yield true[rows[:, 0].astype(int)], rows[:, 1:]

    def tables(self, database, rng, runs, confidence=0.95):
        at_home = "array_agg(true)" if self.advantage else "NULL"
        call = f"""SELECT (rank_games(array_agg(a), array_agg(b), array_agg(halves / 2.0),
                                      array_agg(times), {at_home}, {confidence})).* FROM {{}}"""
        figures = []
        for true, rows in self.play(database, rng, runs, call):
            largest = rows[:, 7] == 1
            place, best, worst, _, lower, upper, games = rows[largest, :7].T
            ratings = 1500 + ELO_POINTS * (true[largest] - np.average(true[largest], weights=games))
            covered = (lower <= ratings) & (ratings <= upper)
            places = stats.rankdata(-ratings)
            placed = (best <= places) & (places <= worst)
            figures.append((covered.mean(), covered[place == 1].mean(), placed.mean()))
        return dict(zip(FLOORS, np.transpose(figures), strict=True))

    def gaps(self, database, rng, runs):
        call = """SELECT (bradley_terry(array_agg(a), array_agg(b), array_agg(halves / 2.0))).*
                  FROM {}, generate_series(1, times)"""
        shares = []
        for true, rows in self.play(database, rng, runs, call):
            errors, ses, (i, j) = rows[:, 0] - true, rows[:, 1], np.triu_indices(len(true), 1)
            margins = special.ndtri(0.975) * np.hypot(ses[i], ses[j])
            shares.append(np.mean(abs(errors[i] - errors[j]) <= margins))
        return {"gaps": shares}


def race_pairs(database, rng, runs, runners=16, races=10):
    """Gumbel luck makes each pair's result, taken alone, exactly Bradley and Terry's."""
    query = "SELECT lower, upper FROM rank_games(%s::int[], %s::int[], %s::int[]) ORDER BY id"
    firsts, seconds = np.triu_indices(runners, 1)
    shares = []
    for _ in range(runs):
        true = rng.normal(0, 1, runners)
        speeds = true + rng.gumbel(size=(races, runners))
        columns = np.broadcast_arrays(firsts, seconds, 1 * (speeds[:, firsts] > speeds[:, seconds]))
        lower, upper = np.transpose(database.rows(query, [x.ravel().tolist() for x in columns]))
        ratings = 1500 + ELO_POINTS * (true - true.mean())
        shares.append(np.mean((lower <= ratings) & (ratings <= upper)))
    return {"ratings": shares}


EQUAL = bell(0.05)
SHORT, LONG = Season(seasons.at_random, 30, 10), Season(seasons.at_random, 30, 200)
PAIR = Season(seasons.at_random, 2, 200)
CONFERENCES = Season(partial(seasons.conferences, crossings=10), 30, 30, bell(0.5))
CLOSE = Season(seasons.at_random, 200, 10, bell(0.3))
CHAIN = Season(seasons.chain, 20, 10)
SEASONS = {
    "2 equal players, 200 games": replace(PAIR, strengths=EQUAL),
    "2 unequal players, 10 games": replace(PAIR, games_each=10),
    "2 unequal players, 200 games": PAIR,
    "6 unequal players, 10 games each": replace(SHORT, players=6),
    "30 equal players, 10 games each": replace(SHORT, strengths=EQUAL),
    "30 equal players, 200 games each": replace(LONG, strengths=EQUAL),
    "30 unequal players, 10 games each": SHORT,
    "30 unequal players, 200 games each": LONG,
    "30 very unequal players, 10 games each": replace(SHORT, strengths=bell(2)),
    "30 players, of whom some play 100 times as often": Season(seasons.uneven, 30, 20),
    "3 like conferences, with 1 game in 16 between them": CONFERENCES,
    "3 unlike conferences, 1 game in 16": replace(CONFERENCES, strengths=by_conference),
    "3 unlike conferences, 1 game in 100": replace(
        CONFERENCES, strengths=by_conference, games_each=200
    ),
    "a chain of 20, 10 games each": CHAIN,
    "a chain of 20, 200 games each": replace(CHAIN, games_each=200),
    "a chain in order of strength, 10 games each": replace(CHAIN, strengths=rising),
    "20 players, 38 games each, 25% drawn": Season(seasons.at_random, 20, 38, bell(0.6), 0.33),
    "200 close players, 10 games each, 25% drawn": replace(CLOSE, draws=0.29),
    "200 close players, 10 games each, 60% drawn": replace(CLOSE, draws=0.72),
    "30 players, 10 games each, a home advantage of 87": replace(SHORT, advantage=0.5),
}
QUICK_RUNS = {
    "3 unlike conferences, 1 game in 100": 40,
    "200 close players, 10 games each, 60% drawn": 10,
    "30 players, 10 games each, a home advantage of 87": 20,
}
OUTSIDE_THE_MODEL = {
    "3 unlike conferences, 1 game in 250": Season(seasons.conferences, 30, 200, by_conference),
    "a chain in order of strength, 200 games each": Season(seasons.chain, 20, 200, rising),
    "30 players, of whom the strongest play most": Season(seasons.uneven, 30, 20, rising),
}

STUDIES = [
    Study(
        "`rank_games`",
        "How often the 95% bounds hold the true rating, for all players and for the one who is "
        "first, and how often `best` and `worst` hold the true place. True ratings have an sd of "
        "9 points among equal players, 52 among close, 174 among unequal and 347 among very "
        "unequal ones. "
        "Conferences have 87 within them, and unlike ones 174 between. In a chain each player "
        "meets only two others. Draws make the bounds a little wide, which is the safe side.",
        [
            *(
                Cell(label, season.tables, season.runs, FLOORS, {}, QUICK_RUNS.get(label, 0))
                for label, season in SEASONS.items()
            ),
            *(
                Cell(
                    f"30 unequal players, 10 games each, at {level:.0%}",
                    partial(SHORT.tables, confidence=level),
                    60,
                    {"ratings": floor, "places": floor},
                )
                for level, floor in ((0.8, 0.75), (0.99, 0.97))
            ),
        ],
    ),
    Study(
        "`rank_games`, where the schedule follows strength",
        "A player of whom little is known is drawn toward the league's typical rating. That is too "
        "far if those players are the weakest, or the extremes. Places hold up, and only they are "
        "held to a floor here.",
        [Cell(label, x.tables, x.runs, {"places": 0.88}) for label, x in OUTSIDE_THE_MODEL.items()],
    ),
    Study(
        "`rank_games`, on races split into pairs",
        "This is a [slip](recipes/slips.md#games): the 95% bounds count the same evidence many "
        "times.",
        [Cell("10 races among 16 runners", race_pairs, 60)],
    ),
    Study(
        "`bradley_terry`",
        "How often the gap between two strengths is within 1.96·√(se₁² + se₂²) of the true one.",
        [
            Cell(f"{label}, gaps", SEASONS[label].gaps, runs, {"gaps": 0.93}, quick_runs=quick)
            for label, runs, quick in [
                ("2 equal players, 200 games", 500, 150),
                ("30 unequal players, 10 games each", 40, 0),
                ("30 unequal players, 200 games each", 40, 0),
                ("3 like conferences, with 1 game in 16 between them", 40, 0),
                ("a chain of 20, 200 games each", 40, 0),
            ]
        ],
    ),
]
