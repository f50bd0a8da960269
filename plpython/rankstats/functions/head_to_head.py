"""Strengths from head-to-head results."""

from typing import Annotated, NamedTuple, NoReturn

from rankstats.errors import BadInputError
from rankstats.numerics.columns import sums_by_group
from rankstats.numerics.directives import inline
from rankstats.numerics.paired import fit_strengths

from .declare import Kind, Table, declare
from .kinds import Whole, between, reject
from .roles import Key, KeyOf, Keys, Repeats, key_text

# The time grows with the cube of the players.
MAX_PLAYERS_WITH_NUMPY = 3000.0
MAX_PLAYERS = 300.0


@inline
def is_result(result: float) -> bool:
    return result == 1.0 or result == 0.0 or result == 0.5


def reject_result(name: str, result: float) -> NoReturn:
    reject(name, result, "1 if the first won, 0 if the second won, or 0.5 for a draw", "")


Result = Annotated[float, Kind(is_result, reject_result)]
PriorSd = Annotated[float, between(0.001, 1000.0)]


Players = Annotated[Keys, Key("players", (MAX_PLAYERS_WITH_NUMPY, MAX_PLAYERS))]


class Strengths(NamedTuple):
    id: Annotated[list[int], KeyOf("firsts")]
    strength: list[float]
    se: list[float]
    games: list[Whole]


@declare(Table, cost=(500000, 500000))
def bradley_terry(
    firsts: Players,
    seconds: Players,
    results: list[Result],
    occurrences: Repeats,
    prior_sd: PriorSd = 2.0,
) -> Strengths:
    """Each player's strength and its standard error, from head-to-head results."""
    size, players, first, second = len(results), firsts.size, firsts.numbers, seconds.numbers
    for player in [first[i] for i in range(size) if first[i] == second[i]]:
        name = key_text(firsts, player)
        raise BadInputError(f'"{name}" is on both sides of a game, but must play someone else')
    # Summed by pair, which is exact, so the order of the games cannot matter.
    cells = [max(first[i], second[i]) * players + min(first[i], second[i]) for i in range(size)]
    outcomes = [
        occurrences[i] * (results[i] if first[i] > second[i] else 1.0 - results[i])
        for i in range(size)
    ]
    wins = sums_by_group(cells, outcomes, players * players)
    games = sums_by_group(cells, occurrences, players * players)
    met = [cell for cell in range(players * players) if games[cell] > 0.0]
    precision = 1.0 / (prior_sd * prior_sd)
    return Strengths(
        [i for i in range(players)],  # noqa: C416
        *fit_strengths(met, [wins[i] for i in met], [games[i] for i in met], players, precision),
    )
