"""Strengths and league tables from head-to-head results."""

from math import nan
from typing import Annotated, NamedTuple

from rankstats.errors import BadInputError
from rankstats.numerics.columns import indices, is_vectorised, sort_order
from rankstats.numerics.game_tables import PRIOR_SD, standings_by_league, unshrunken_fit
from rankstats.numerics.paired import posterior_mode, quasi_ses
from rankstats.numerics.schedules import Leagues, Meetings, centred, leagues_of, meetings_of

from .declare import Table, declare
from .elo import ELO_POINTS
from .kinds import Confidence, Probability, Whole, between, check_range
from .roles import Flag, Key, KeyOf, Keys, Repeats, key_text

# In one league. The time for the standard errors can grow with their cube.
MAX_PLAYERS_WITH_NUMPY = 3000.0
MAX_PLAYERS = 1000.0
MAX_WEIGHT = 1e12  # in all. Beside more, the prior would be lost in rounding

ELO_MEAN = 1500.0

Players = Annotated[Keys, Key("players", limits=(100_000, 10_000))]
Player = Annotated[list[int], KeyOf("firsts")]
PriorSd = Annotated[float, between(0.001, 1000.0)]
Weight = Annotated[float, between(0.0, MAX_WEIGHT)]


class Strengths(NamedTuple):
    id: Player
    strength: list[float]
    se: list[float]
    games: list[Whole]


class Ratings(NamedTuple):
    id: Player
    place: list[Whole]
    best: list[Whole]
    worst: list[Whole]
    estimate: list[float]
    lower: list[float]
    upper: list[float]
    games: list[float]
    league: list[Whole]
    home_advantage: float


def checked_schedule(
    firsts: Keys, seconds: Keys, results: list[float], weights: list[float], at_home: list[float]
) -> tuple[Meetings, Leagues]:
    alone = [a for a, b in zip(firsts.numbers, seconds.numbers, strict=True) if a == b]
    if len(alone) > 0:
        player = key_text(firsts, alone[0])
        raise BadInputError(f'"{player}" is on both sides of a game, but must play someone else')
    check_range("the sum of the weights", sum(each for each in weights), 0.0, MAX_WEIGHT)
    met = meetings_of(firsts.numbers, seconds.numbers, results, weights, at_home, firsts.size)
    leagues = leagues_of(met, firsts.size)
    if len(leagues.members) > 0:
        limit = MAX_PLAYERS_WITH_NUMPY if is_vectorised() else MAX_PLAYERS
        check_range("the number of players in a league", leagues.starts[1], 0.0, limit)
    return met, leagues


@declare(Table, cost=(5000, 5000))
def bradley_terry(
    firsts: Players,
    seconds: Players,
    results: list[Probability],
    repeats: Repeats,
    prior_sd: PriorSd = PRIOR_SD,
) -> Strengths:
    """Each player's strength and its quasi standard error, from head-to-head results."""
    players = firsts.size
    met, leagues = checked_schedule(firsts, seconds, results, repeats, [0.0] * len(results))
    priors = [1.0 / (prior_sd * prior_sd)] * (players + 1)
    mode, information = posterior_mode(met, priors)
    return Strengths(
        indices(players),
        centred(mode, [1.0] * players, leagues.of_player),
        quasi_ses(met, leagues, information, priors),
        leagues.games,
    )


@declare(Table, cost=(5000, 5000))
def rank_games(
    firsts: Players,
    seconds: Players,
    results: list[Probability],
    repeats: Repeats,
    weights: list[Weight] | None = None,
    at_home: list[Flag] | None = None,
    confidence: Confidence = 0.95,
) -> Ratings:
    """A league table on the Elo scale, from head-to-head results."""
    size = len(results)
    counted = repeats if weights is None else [repeats[i] * weights[i] for i in range(size)]
    homes = [0.0] * size if at_home is None else at_home
    met, leagues = checked_schedule(firsts, seconds, results, counted, homes)
    fit = unshrunken_fit(met, leagues)
    table, numbers = standings_by_league(fit, leagues, confidence)
    members, players = leagues.members, firsts.size
    keys = [(numbers[i] * players + table.place[i]) * players + i for i in members]
    order = [members[i] for i in sort_order(keys)]
    return Ratings(
        order,
        [table.place[i] for i in order],
        [table.best[i] for i in order],
        [table.worst[i] for i in order],
        [ELO_MEAN + ELO_POINTS * table.estimate[i] for i in order],
        [ELO_MEAN + ELO_POINTS * table.lower[i] for i in order],
        [ELO_MEAN + ELO_POINTS * table.upper[i] for i in order],
        [leagues.games[i] for i in order],
        [numbers[i] for i in order],
        nan if at_home is None else ELO_POINTS * fit.advantage,
    )
