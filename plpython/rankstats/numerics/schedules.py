"""Who met whom: games summed by pair, and the leagues that they join the players into."""

from typing import NamedTuple

from .columns import (
    counts_by_group,
    indices,
    least_by_group,
    run_numbers,
    run_starts,
    sort_order,
    sums_by_group,
)
from .floats import FAINT
from .matrices import unless_tiny


class Meetings(NamedTuple):
    """A row for each pair that met, and each ground that they met on."""

    first: list[int]
    second: list[int]
    homes: int  # in this many, which come first, the first side was at home
    games: list[float]
    wins: list[float]
    losses: list[float]
    draws: list[float]  # a result r counts as 4·r·(1 − r) of one, by the variance that it lacks


class Leagues(NamedTuple):
    """Largest first. Players with no games are in none."""

    members: list[int]  # league by league, and in each from the fewest meetings up
    starts: list[int]  # of each league among the members, and then their end
    of_player: list[int]  # the lowest player of the same league
    games: list[float]  # of each player
    shares: list[float]  # of its league's games


def meetings_of(
    firsts: list[int],
    seconds: list[int],
    results: list[float],
    weights: list[float],
    at_home: list[float],
    players: int,
) -> Meetings:
    size = len(results)
    # On neutral ground, the lower player comes first.
    first = [firsts[i] if at_home[i] > 0.0 else min(firsts[i], seconds[i]) for i in range(size)]
    second = [firsts[i] + seconds[i] - first[i] for i in range(size)]
    keys = [(first[i] - at_home[i] * players) * players + second[i] for i in range(size)]
    order = [game for game in sort_order(keys) if weights[game] > 0.0]
    starts = run_starts([keys[game] for game in order])
    rows = [int(each) for each in run_numbers(starts, len(order))]
    examples = [order[start] for start in starts]

    def totals(column: list[float]) -> list[float]:
        return sums_by_group(rows, [column[game] for game in order], len(starts))

    games = [max(each, FAINT) for each in weights]
    scored = [games[i] * unless_tiny(results[i]) for i in range(size)]
    conceded = [games[i] * (1.0 - results[i]) for i in range(size)]
    return Meetings(
        [first[game] for game in examples],
        [second[game] for game in examples],
        int(sum(at_home[game] for game in examples)),
        totals(games),
        totals([scored[i] if first[i] == firsts[i] else conceded[i] for i in range(size)]),
        totals([conceded[i] if first[i] == firsts[i] else scored[i] for i in range(size)]),
        totals([4.0 * scored[i] * (1.0 - results[i]) for i in range(size)]),
    )


def by_player(first: list[int], second: list[int], column: list[float], size: int) -> list[float]:
    """Each meeting's value goes to both of its players."""
    firsts, seconds = sums_by_group(first, column, size), sums_by_group(second, column, size)
    return [a + b for a, b in zip(firsts, seconds, strict=True)]


def lowest_connected(first: list[int], second: list[int], players: int) -> list[int]:
    """In each round, every group joins the lowest one that it has met. Few rounds are needed."""
    groups = indices(players)
    for _ in range(players):
        links = [i for i in range(len(first)) if groups[first[i]] != groups[second[i]]]
        if len(links) == 0:
            return groups
        higher = [max(groups[first[i]], groups[second[i]]) for i in links]
        lower = [min(groups[first[i]], groups[second[i]]) for i in links]
        joins = least_by_group(higher, [float(each) for each in lower], players)
        ends = [0.0] * players
        for group in range(players):  # upwards, so that the one it joins is already settled
            ends[group] = ends[int(joins[group])] if joins[group] < group else float(group)
        groups = [int(ends[group]) for group in groups]
    return groups


def leagues_of(met: Meetings, players: int) -> Leagues:
    league = lowest_connected(met.first, met.second, players)
    sizes = counts_by_group(league, players)
    meetings = by_player(met.first, met.second, [1.0] * len(met.first), players)
    keys = [league[i] - sizes[league[i]] * players for i in range(players)]
    # The keys are whole, so a fraction orders the players within a league.
    order = sort_order([keys[i] - 1.0 / (meetings[i] + 2.0) for i in range(players)])
    members = [player for player in order if meetings[player] > 0.0]
    firsts = run_starts([keys[player] for player in members])
    starts = [firsts[i] if i < len(firsts) else len(members) for i in range(len(firsts) + 1)]
    games = by_player(met.first, met.second, met.games, players)
    totals = sums_by_group(league, games, players)
    shares = [games[i] / totals[league[i]] if games[i] > 0.0 else 0.0 for i in range(players)]
    return Leagues(members, starts, league, games, shares)


def centred(column: list[float], weights: list[float], league: list[int]) -> list[float]:
    """Each player's value, less the weighted mean of its league."""
    size = len(league)
    totals = sums_by_group(league, [weights[i] * unless_tiny(column[i]) for i in range(size)], size)
    masses = sums_by_group(league, weights, size)
    return [
        unless_tiny(column[i] - totals[league[i]] / masses[league[i]]) if weights[i] > 0.0 else 0.0
        for i in range(size)
    ]
