"""Elo's ratings. PL/pgSQL in both editions, since PL/Python's floor is several times the work."""

from math import log
from typing import Annotated, NamedTuple

from rankstats.numerics.directives import inline
from rankstats.numerics.floats import expit, product_or_zero

from .declare import Scalar, declare
from .kinds import Probability, Score, between

ELO_POINTS = 400.0 / log(10.0)  # in a unit of log-odds


class EloRatings(NamedTuple):
    """Both players' ratings after a game."""

    first: float
    second: float


@inline
def expected_share(rating: float, opponent: float) -> float:
    return expit(product_or_zero(rating - opponent, 1.0 / ELO_POINTS))


@declare(Scalar, cost=(80, 80), plpython=False)
def elo_expected(rating: Score, opponent: Score) -> float:
    """The share of the points that a player is expected to take from this opponent."""
    return expected_share(rating, opponent)


@declare(Scalar, cost=(140, 140), plpython=False)
def elo_update(
    first: Score, second: Score, result: Probability, k: Annotated[float, between(0.0, 1e6)] = 32.0
) -> EloRatings:
    """Both players' Elo ratings after a game. The result is the first's share, from 0 to 1."""
    gain = product_or_zero(k, result - expected_share(first, second))
    return EloRatings(first + gain + 0.0, second - gain + 0.0)
