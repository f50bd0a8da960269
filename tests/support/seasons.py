"""Schedules and results of games, for players numbered from 0."""

import numpy as np
from scipy import special


def at_random(rng, players, games_each):
    """In rounds, in each of which the players are paired afresh."""
    seats = np.argsort(rng.random((games_each, players)))[:, : players // 2 * 2]
    return seats.reshape(-1, 2).T


def uneven(rng, players, games_each):
    """The keenest play about a hundred times as often as the least keen."""
    keenness = np.geomspace(1, 100, players)
    games = rng.choice(players, (2, players * games_each // 2), p=keenness / keenness.sum())
    return games[:, games[0] != games[1]]


def conferences(rng, players, games_each, count=3, crossings=4):
    """Each has a few games against the next."""
    size = players // count
    own = [at_random(rng, size, games_each) + size * each for each in range(count)]
    homes = size * np.repeat(np.arange(count), crossings)
    across = (np.array([homes, homes + size]) + rng.integers(0, size, (2, len(homes)))) % players
    return np.hstack([*own, across])


def chain(rng, players, games_each):
    """Each meets only its two neighbours."""
    firsts = np.repeat(np.arange(players - 1), games_each // 2)
    return rng.permuted(np.array([firsts, firsts + 1]), axis=0)


def results_of(rng, leads, draws=0.0):
    """A draw takes as much from either side's chance, so the expected share stays the same."""
    chances = special.expit(leads)
    drawn = draws * 2 * np.minimum(chances, 1 - chances)
    luck = rng.random(len(leads))
    return (luck < chances - drawn / 2) / 2 + (luck < chances + drawn / 2) / 2
