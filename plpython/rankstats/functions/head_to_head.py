"""Strengths from head-to-head results."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple, NoReturn

from rankstats.errors import BadInputError
from rankstats.numerics.columns import is_vectorised, sums_by_group
from rankstats.numerics.directives import inline
from rankstats.numerics.paired import fit_strengths

from .columns import check_array
from .declare import Kind, SetBased, Table, declare
from .kinds import Id, Ids, Whole, between, check_range, reject

# The time grows with the cube of the players.
MAX_PLAYERS_WITH_NUMPY = 3000.0
MAX_PLAYERS = 300.0


@inline
def is_result(result: float) -> bool:
    return result == 1.0 or result == 0.0 or result == 0.5


def reject_result(name: str, result: float) -> NoReturn:
    reject(name, result, "1 if the first won, 0 if the second won, or 0.5 for a draw", "")


def reject_self_play(player: str) -> NoReturn:
    raise BadInputError(f'"{player}" is on both sides of a game, but must play someone else')


def check_first_players(players: float) -> None:
    if players > MAX_PLAYERS_WITH_NUMPY:
        raise BadInputError(
            f"the first games alone have {players} players, but the limit is "
            f"{MAX_PLAYERS_WITH_NUMPY} with numpy and {MAX_PLAYERS} without"
        )


Result = Annotated[float, Kind(is_result, reject_result)]
PriorSd = Annotated[float, between(0.001, 1000.0)]


class Strengths(NamedTuple):
    strength: list[float]
    se: list[float]
    games: list[Whole]


class Player(NamedTuple):
    id: Id
    strength: float
    se: float
    games: Whole


@declare(Table, cost=(500000, 500000), reports_as="bradley_terry")
def _numbered_strengths(
    firsts: list[float],
    seconds: list[float],
    results: list[Result],
    occurrences: list[float],
    players: int,
    prior_sd: PriorSd,
) -> Strengths:
    """For players numbered from 0. If one plays itself there are no rows, and SQL names it."""
    check_range(
        "the number of players",
        players,
        0.0,
        MAX_PLAYERS_WITH_NUMPY if is_vectorised() else MAX_PLAYERS,
    )
    size = len(results)
    if size == 0 or sum(1.0 for i in range(size) if firsts[i] == seconds[i]) > 0.0:
        return Strengths([], [], [])
    # Summed by pair, which is exact, so the order of the games cannot matter.
    cells = [
        int(max(firsts[i], seconds[i]) * players + min(firsts[i], seconds[i])) for i in range(size)
    ]
    outcomes = [
        occurrences[i] * (results[i] if firsts[i] > seconds[i] else 1.0 - results[i])
        for i in range(size)
    ]
    wins = sums_by_group(cells, outcomes, players * players)
    games = sums_by_group(cells, occurrences, players * players)
    met = [cell for cell in range(players * players) if games[cell] > 0.0]
    precision = 1.0 / (prior_sd * prior_sd)
    return Strengths(
        *fit_strengths(met, [wins[i] for i in met], [games[i] for i in met], players, precision)
    )


@declare(
    SetBased, cost=(500000, 500000), calls=(check_array, check_first_players, reject_self_play)
)
def bradley_terry(  # type: ignore[empty-body]
    firsts: Ids, seconds: Ids, results: list[Result], prior_sd: PriorSd = 2.0
) -> Iterator[Player]:
    """Each player's strength and its standard error, from head-to-head results."""
