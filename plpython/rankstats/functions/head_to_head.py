"""Strengths and league tables from head-to-head results."""

from typing import Annotated, NamedTuple

from rankstats.errors import BadInputError
from rankstats.numerics.columns import is_vectorised
from rankstats.numerics.paired import posterior_mode, quasi_ses
from rankstats.numerics.schedules import Leagues, Meetings, centred, leagues_of, meetings_of

from .declare import Table, declare
from .kinds import Probability, Whole, between, check_range
from .roles import Key, KeyOf, Keys, Repeats, key_text

# In one league. The time for the standard errors can grow with their cube.
MAX_PLAYERS_WITH_NUMPY = 3000.0
MAX_PLAYERS = 1000.0
MAX_WEIGHT = 1e12  # in all. Beside more, the prior would be lost in rounding


Players = Annotated[Keys, Key("players", limits=(100_000, 10_000))]
Player = Annotated[list[int], KeyOf("firsts")]
PriorSd = Annotated[float, between(0.001, 1000.0)]


class Strengths(NamedTuple):
    id: Player
    strength: list[float]
    se: list[float]
    games: list[Whole]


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


@declare(Table, cost=(500000, 500000))
def bradley_terry(
    firsts: Players,
    seconds: Players,
    results: list[Probability],
    repeats: Repeats,
    prior_sd: PriorSd = 2.0,
) -> Strengths:
    """Each player's strength and its quasi standard error, from head-to-head results."""
    players = firsts.size
    met, leagues = checked_schedule(firsts, seconds, results, repeats, [0.0] * len(results))
    priors = [1.0 / (prior_sd * prior_sd)] * (players + 1)
    mode, information = posterior_mode(met, priors)
    return Strengths(
        [player for player in range(players)],  # noqa: C416
        centred(mode, [1.0] * players, leagues.of_player),
        quasi_ses(met, leagues, information, priors),
        leagues.games,
    )
