"""Glickman's Glicko-2.

His steps divide by the games' information, which is 0 when every result was a foregone conclusion.
These are the same steps multiplied through by it. Names that end in `variance` are in log-odds.
"""

from math import exp, log, pi, sqrt
from typing import Annotated, NamedTuple

from rankstats.errors import BadInputError
from rankstats.numerics.floats import CERTAIN, FAINT, exp_in_range, product_or_zero
from rankstats.numerics.roots import find_root

from .columns import check_array
from .declare import Scalar, declare
from .kinds import MAX_SCORE, Score, between, reject_range
from .text import has_rows

POINTS = 173.7178  # in a unit of log-odds, to Glickman's digits
NEWCOMERS_DEVIATION = 350.0
# Results are kept within these too, so that whatever comes out can go back in.
MAX_DEVIATION = 1e6
MIN_VOLATILITY = 1e-9
MAX_VOLATILITY = 1e3
MISSING = -2.0 * MAX_SCORE  # stands in for NULL

Games = list[float | None] | None


class GlickoRating(NamedTuple):
    """A player's Glicko-2 rating, with its uncertainty and how fast that grows."""

    rating: float
    deviation: float
    volatility: float


def checked_games(name: str, values: list[float | None], low: float, high: float) -> list[float]:
    """A copy that starts at its first place, whatever the array's bounds."""
    if has_rows(values):
        raise BadInputError(f"{name} has several dimensions, but must have one")
    games: list[float] = []
    for value in values:
        if value is not None and not low <= value <= high:
            reject_range(name, value, low, high)
        games.append(MISSING if value is None else value)
    return games


def next_volatility(
    volatility: float, variance: float, information: float, surprise: float, tau: float
) -> float:
    """Step 5, by Newton's method on ln σ². Of several roots it finds the nearest, as his does."""
    start = 2.0 * log(volatility)
    stiffness = 1.0 / (tau * tau)

    def advance(x: float) -> tuple[float, bool]:
        drift = exp_in_range(x)
        scale = 1.0 + information * (variance + drift)
        seen = drift * (surprise / scale) * (surprise / scale)
        expected = drift * information / scale
        pull = 0.5 * (seen - expected)
        fall = stiffness - pull + expected * (seen - 0.5 * expected)
        step = (pull - stiffness * (x - start)) / max(fall, FAINT)
        return step, abs(step) < 1e-8

    root = find_root(advance, start, 1.0, 2.0 * log(MIN_VOLATILITY), 2.0 * log(MAX_VOLATILITY))
    return min(max(exp(0.5 * root), MIN_VOLATILITY), MAX_VOLATILITY)


@declare(Scalar, cost=(1400, 1750))
def glicko2_update(
    rating: Score,
    deviation: Annotated[float, between(0.0, MAX_DEVIATION)],
    volatility: Annotated[float, between(MIN_VOLATILITY, MAX_VOLATILITY)],
    opponents: Games,
    opponent_deviations: Games,
    results: Games,
    periods: Annotated[float, between(0.0, 1e9)] = 1.0,
    tau: Annotated[float, between(1e-6, 10.0)] = 0.5,
) -> GlickoRating | None:
    """A player's Glicko-2 rating after one period's games, which are given as arrays."""
    information = 0.0
    surprise = 0.0
    if opponents is not None and opponent_deviations is not None and results is not None:
        theirs = checked_games("opponents", opponents, -MAX_SCORE, MAX_SCORE)
        doubts = checked_games("opponent_deviations", opponent_deviations, 0.0, MAX_DEVIATION)
        shares = checked_games("results", results, 0.0, 1.0)
        if not len(theirs) == len(doubts) == len(shares):
            check_array("opponent_deviations", 1, len(doubts), "opponents", len(theirs))
            check_array("results", 1, len(shares), "opponents", len(theirs))
        for opponent, doubt, share in zip(theirs, doubts, shares, strict=True):
            if min(opponent, min(doubt, share)) > MISSING:
                blur = max(doubt, FAINT) / (pi * POINTS)
                weight = 1.0 / sqrt(1.0 + 3.0 * blur * blur)
                lead = product_or_zero(weight / POINTS, rating - opponent)
                odds = exp_in_range(min(max(lead, -CERTAIN), CERTAIN))
                information += weight * weight * odds / ((1.0 + odds) * (1.0 + odds))
                surprise += weight * (share - odds / (1.0 + odds))
    elif opponents is not None or opponent_deviations is not None or results is not None:
        return None
    spread = max(deviation, FAINT) / POINTS
    variance = spread * spread
    if information > 0.0:
        volatility = next_volatility(volatility, variance, information, surprise, tau)
    variance += max(periods, FAINT) * volatility * volatility
    if information == 0.0:
        grown = min(POINTS * sqrt(variance), NEWCOMERS_DEVIATION)
        return GlickoRating(rating + 0.0, max(deviation, grown), volatility)
    variance /= 1.0 + information * variance
    return GlickoRating(
        rating + POINTS * variance * surprise,
        min(POINTS * sqrt(variance), MAX_DEVIATION),
        volatility,
    )
