"""Bradley-Terry strengths: the posterior mode under a normal prior, by Newton's method."""

from math import exp, log1p, sqrt

from .columns import cholesky, inverse_diagonal, largest, solve, sums_by_group
from .directives import inline


@inline
def loss_chance(lead: float) -> float:
    """Kept above 1e-87, so that no product of it underflows."""
    return 1.0 / (1.0 + exp(min(lead, 200.0)))


@inline
def by_player(
    pairs: tuple[list[int], list[int]], column: list[float], sign: float, players: int
) -> list[float]:
    """Each pair's value goes to its first player, and with this sign to its second."""
    firsts = sums_by_group(pairs[0], column, players)
    seconds = sums_by_group(pairs[1], column, players)
    return [first + sign * second for first, second in zip(firsts, seconds, strict=True)]


@inline
def fit_strengths(
    cells: list[int], wins: list[float], games: list[float], players: int, precision: float
) -> tuple[list[float], list[float], list[float]]:
    """Strengths, their se and games played. Pairs are cells of a matrix, under its diagonal."""
    size = len(cells)
    first = [cell // players for cell in cells]
    second = [cells[i] - first[i] * players for i in range(size)]
    pairs = first, second
    strengths = [0.0] * players
    for _ in range(1000):
        leads = [strengths[first[i]] - strengths[second[i]] for i in range(size)]
        up = [loss_chance(-lead) for lead in leads]
        down = [loss_chance(lead) for lead in leads]
        surprises = [wins[i] * down[i] - (games[i] - wins[i]) * up[i] for i in range(size)]
        scores = by_player(pairs, surprises, -1.0, players)
        information = [games[i] * up[i] * down[i] for i in range(size)]
        diagonal = [each + precision for each in by_player(pairs, information, 1.0, players)]
        # The games say nothing of the sum of the strengths, so a constant in every cell pins it.
        pin = 1.0 / sum(1.0 / each for each in diagonal)
        hessian = [pin - each for each in sums_by_group(cells, information, players * players)]
        for player in range(players):
            hessian[player * players + player] += diagonal[player]
        factor = cholesky(hessian, players)
        steps = solve(factor, [scores[i] - precision * strengths[i] for i in range(players)])
        # The logistic's third derivative is bounded by its second, so this share cannot overshoot.
        reach = max(largest([abs(steps[first[i]] - steps[second[i]]) for i in range(size)]), 1e-20)
        share = log1p(reach) / reach
        strengths = [strengths[i] + share * steps[i] for i in range(players)]
        if reach < 1e-7:
            centre = sum(each for each in strengths) / players
            pinned = 1.0 / (players * (precision + pin * players))
            return (
                [each - centre + 0.0 for each in strengths],
                [sqrt(each - pinned) for each in inverse_diagonal(factor, players)],
                by_player(pairs, games, 1.0, players),
            )
    raise ArithmeticError("the strengths did not converge")
