"""Strengths from games, by dense matrices. A game is (first, second, result, weight, at_home)."""

import math
from collections import Counter

import mpmath as mp
from scipy import special

from support import exact
from support.regions import TableRegion
from support.samples import log_uniform

ELO_POINTS = 400 / math.log(10)


class Posterior:
    """The unknowns are the strengths in order of id, and then the advantage."""

    def __init__(self, games, prior_sd):
        self.players = sorted({player for game in games for player in game[:2]})
        self.count, self.precision = len(self.players), 1 / mp.mpf(prior_sd) ** 2
        self.games, self.played = Counter(), Counter()
        self.league = [{i} for i in range(self.count)]
        for first, second, result, weight, at_home in games:
            first, second = self.players.index(first), self.players.index(second)
            self.games[first, second, result, int(at_home)] += mp.mpf(weight)
            self.played.update({first: mp.mpf(weight), second: mp.mpf(weight)})
            for member in (joined := self.league[first] | self.league[second]):
                self.league[member] = joined
        self.mode = mp.zeros(self.count + 1, 1)
        while True:
            gradient, self.hessian = self.slopes()
            step = mp.lu_solve(self.hessian, gradient)
            self.mode += step / max(mp.norm(step, mp.inf), 1)
            if mp.norm(step) < 1e-16:
                break

    def slopes(self):
        gradient, hessian = -self.precision * self.mode, self.precision * mp.eye(self.count + 1)
        for (first, second, result, at_home), weight in self.games.items():
            row = {first: 1, second: -1, self.count: at_home}
            p = exact.expit(sum(x * self.mode[i] for i, x in row.items()))
            for i, x in row.items():
                gradient[i] += x * weight * (result - p)
                for j, y in row.items():
                    hessian[i, j] += x * y * weight * p * (1 - p)
        return gradient, hessian

    def contrast(self, player):
        """The player, less its league's mean."""
        row, own = mp.zeros(1, self.count + 1), self.league[player]
        for i in own:
            row[i] = (i == player) - self.played[i] / sum(self.played[j] for j in own)
        return row

    def quasi_ses(self, hessian):
        covariance, rows = hessian**-1, enumerate(map(self.contrast, range(self.count)))
        return [mp.sqrt((row * covariance * row.T)[0] / row[i]) for i, row in rows]

    def noise(self, player):
        """The variance of its league's results, over what it would be with no draws."""
        lacking = decisive = 0
        for (first, second, result, at_home), weight in self.games.items():
            if first in self.league[player]:
                lead = self.mode[first] - self.mode[second] + at_home * self.mode[self.count]
                lacking += weight * result * (1 - result)
                decisive += weight * exact.expit(lead) * exact.expit(-lead)
        return max(1 - lacking / decisive, 0.01)

    def unshrunken(self, flat_sd=20):
        """(id, strength, se, noise) under a flat prior, from the same normal curve."""
        count, change = self.count, self.precision - 1 / mp.mpf(flat_sd) ** 2
        hessian = self.hessian - mp.diag([change] * count + [0])
        step = mp.lu_solve(hessian[:count, :count], change * self.mode[:count, 0])
        moved = self.mode + mp.matrix([*step, 0])
        strengths = [(self.contrast(i) * moved)[0] for i in range(count)]
        noises = map(self.noise, range(count))
        return list(zip(self.players, strengths, self.quasi_ses(hessian), noises, strict=True))


def bradley_terry(firsts, seconds, results, prior_sd):
    """(strength, se, games) in order of id."""
    games = [(*game, 1, False) for game in zip(firsts, seconds, results, strict=True)]
    fit = Posterior(games, prior_sd)
    return [(fit.mode[i], se, fit.played[i]) for i, se in enumerate(fit.quasi_ses(fit.hessian))]


def games_and_advantage(*columns):
    fit = Posterior(list(zip(*columns, strict=True)), 2)
    return [(fit.played[i], ELO_POINTS * fit.mode[fit.count]) for i in range(fit.count)]


def season(rng, games, leagues):
    rows = []
    for league in range(leagues):
        strengths = {10 * league + i: rng.gauss() for i in range(rng.randint(2, 8 // leagues))}
        for _ in range(games):
            first, second = rng.sample(list(strengths), 2)
            won = rng.random() < special.expit(strengths[first] - strengths[second])
            rows.append((first, second, rng.choice([0.5, 0.75, *[float(won)] * 12])))
    return list(map(list, zip(*rows, strict=True)))


def plain_season(prior_sds, games, leagues=1):
    return lambda rng: (*season(rng, games, leagues), log_uniform(rng, *prior_sds))


def weighted_season(rng):
    firsts, *rest = season(rng, 20, rng.choice([1, 2]))
    heaviest = rng.choice([1, 1e7])
    weights = [log_uniform(rng, 1e-3, heaviest) for _ in firsts]
    return firsts, *rest, weights, [rng.random() < 0.7 for _ in firsts]


def regions():
    arrays = "%s::int[], %s::int[], %s::float8[]"
    call = f"SELECT strength, se, games FROM bradley_terry({arrays}, %s) ORDER BY id"
    for inputs, sample in {
        "300 games": plain_season((0.001, 1000), 300),
        "6 games, so some unbeaten": plain_season((1, 1000), 6),
        "two leagues that never meet": plain_season((1, 1000), 40, leagues=2),
    }.items():
        # A strength can be exactly 0, where no error is relative.
        yield TableRegion(
            "bradley_terry", inputs, call, sample, bradley_terry, 1e-6, floor=1e-6, size=6
        )
    call = f"""SELECT games, home_advantage
               FROM rank_games({arrays}, %s::float8[], %s::boolean[]) ORDER BY id"""
    title, inputs = "rank_games, home_advantage", "weights from 0.001 to 1e7"
    yield TableRegion(title, inputs, call, weighted_season, games_and_advantage, 1e-9, size=6)


def record(wins, losses):
    """The arguments for two players, of whom the first has this record."""
    size = f"ARRAY[{wins + losses}]"
    results = f"array_fill(1, ARRAY[{wins}]) || array_fill(0, ARRAY[{losses}])"
    return f"array_fill(1, {size}), array_fill(2, {size}), {results}"


REGIONS = list(regions())

# The values for these are from scikit-learn 1.9's LogisticRegression, with C = 4 and no intercept.
COUNTED = """FROM (VALUES (0, 1, 1, 14, true), (0, 1, 0, 4, true), (1, 0, 1, 5, true),
  (1, 0, 0, 6, true), (1, 2, 1, 12, true), (1, 2, 0.5, 5, false), (2, 1, 1, 3, true),
  (2, 0, 0, 9, true), (2, 0, 1, 1, false), (3, 2, 1, 2, true)) AS t (a, b, result, times, home)"""
SIDES = "array_agg(a), array_agg(b), array_agg(result)"
VALUES = [
    (
        f"strength FROM (SELECT (bradley_terry({SIDES})).* {COUNTED}, generate_series(1, times)) s",
        (0.609897581610, -0.219772189785, -1.252066984192, 0.861941592366),
        1e-12,
    ),
    (
        f"(rank_games({SIDES}, array_agg(times), array_agg(home))).home_advantage {COUNTED}",
        (0.761798062364 * ELO_POINTS,) * 4,
        1e-10,
    ),
    # Three wins to one are log-odds of ln 3 with variance 1/3 + 1/1, and each player has half.
    (
        f"strength, se FROM bradley_terry({record(3, 1)}, 1000) WHERE id = 1",
        (math.log(3) / 2, math.sqrt(2 / 3)),
        1e-6,
    ),
    (f"se FROM bradley_terry({record(57, 43)})", (0.142451, 0.142451), 5e-7),
]
