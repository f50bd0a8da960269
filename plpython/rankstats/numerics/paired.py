"""Bradley-Terry strengths: the posterior mode under a normal prior, by Newton's method.

The log-odds of a win are first − second + advantage·at_home. The unknowns are the players'
strengths and then the advantage, and `priors` holds the precision of each. Only the standard
errors need a dense matrix, once for each league.
"""

from math import log1p, sqrt

from .columns import counts_by_group, largest, sort_order, sums_by_group
from .directives import inline
from .floats import CERTAIN, expit
from .matrices import conjugate_gradients, unless_tiny, variances_about_mean
from .schedules import Leagues, Meetings, by_player, centred

FULL_ACCURACY = 1e-13


@inline
def lead_in(met: Meetings, unknowns: list[float], row: int) -> float:
    advantage = unknowns[len(unknowns) - 1] if row < met.homes else 0.0
    return unknowns[met.first[row]] - unknowns[met.second[row]] + advantage


@inline
def by_unknown(met: Meetings, column: list[float], sign: float, size: int) -> list[float]:
    """Each meeting's value goes to its first player, and with this sign to its second.

    If the first was at home, it goes to the advantage too.
    """
    firsts = sums_by_group(met.first, column, size)
    seconds = sums_by_group(met.second, column, size)
    at_home = sum(column[row] for row in range(met.homes))
    return [firsts[i] + sign * seconds[i] if i < size - 1 else at_home for i in range(size)]


def slopes_at(met: Meetings, leads: list[float]) -> tuple[list[float], list[float]]:
    """Each meeting's wins beyond those expected, and its information."""
    size = len(leads)
    up = [expit(lead) for lead in leads]
    down = [expit(-lead) for lead in leads]
    return (
        [met.wins[i] * down[i] - met.losses[i] * up[i] for i in range(size)],
        [met.games[i] * up[i] * down[i] for i in range(size)],
    )


def solve_hessian(
    met: Meetings,
    information: list[float],
    priors: list[float],
    targets: list[float],
    tolerance: float,
) -> list[float]:
    size = len(priors)

    def hessian_times(x: list[float]) -> list[float]:
        pulls = [information[i] * lead_in(met, x, i) for i in range(len(information))]
        totals = by_unknown(met, pulls, -1.0, size)
        return [totals[i] + priors[i] * x[i] for i in range(size)]

    totals = by_unknown(met, information, 1.0, size)
    diagonal = [totals[i] + priors[i] for i in range(size)]
    return conjugate_gradients(hessian_times, diagonal, targets, tolerance)


def safe_share(leads: list[float], changes: list[float]) -> float:
    """As much of a Newton step as cannot overshoot.

    A meeting's information grows only as its lead nears 0, and at most e-fold for each unit.
    """
    inward = [
        -change if lead > 0.0 else change if lead < 0.0 else 0.0
        for lead, change in zip(leads, changes, strict=True)
    ]
    most = max(largest(inward), 1e-20)
    return log1p(most) / most


def posterior_mode(met: Meetings, priors: list[float]) -> tuple[list[float], list[float]]:
    """The unknowns, and each meeting's information there."""
    size, count = len(priors), len(met.first)
    unknowns = [0.0] * size
    reach = 1.0  # the most that a step would change a lead
    is_settled = count == 0
    for _ in range(1000):
        leads = [max(min(lead_in(met, unknowns, i), CERTAIN), -CERTAIN) for i in range(count)]
        surprises, information = slopes_at(met, leads)
        if is_settled:
            return unknowns, information
        scores = by_unknown(met, surprises, -1.0, size)
        gradient = [scores[i] - priors[i] * unknowns[i] for i in range(size)]
        # Far from the mode, an exact step is no better than a rough one.
        tolerance = min(max(0.1 * reach * reach, 1e-7), 0.1)
        steps = solve_hessian(met, information, priors, gradient, tolerance)
        changes = [lead_in(met, steps, i) for i in range(count)]
        share = safe_share(leads, changes)
        unknowns = [unless_tiny(unknowns[i] + share * steps[i]) for i in range(size)]
        reach = largest([abs(each) for each in changes])
        rounding = 1e-16 * sum(abs(each) for each in surprises) / priors[0]
        is_settled = tolerance <= 1e-6 and reach < 1e-7 + rounding
    raise ArithmeticError("the strengths did not converge")


def with_priors_changed(
    met: Meetings, information: list[float], mode: list[float], old: list[float], new: list[float]
) -> list[float]:
    """By one Newton step, which unlike a new fit cannot run away with an unbeaten player.

    Only the strengths move: to the step, every game is on neutral ground.
    """
    size = len(mode)
    neutral = Meetings(met.first, met.second, 0, *met[3:])
    gradient = [(old[i] - new[i]) * mode[i] for i in range(size)]
    steps = solve_hessian(neutral, information, new, gradient, FULL_ACCURACY)
    return [mode[i] + steps[i] for i in range(size)]


def variances_in_leagues(
    met: Meetings, leagues: Leagues, information: list[float], priors: list[float]
) -> list[float]:
    """Of each strength less its league's mean, if the advantage were known."""
    members, shares = leagues.members, leagues.shares
    players = len(shares)
    totals = by_player(met.first, met.second, information, players)
    seats = sums_by_group(members, [float(i) for i in range(len(members))], players)
    rows = [min(seats[a], seats[b]) for a, b in zip(met.first, met.second, strict=True)]
    columns = [max(seats[a], seats[b]) for a, b in zip(met.first, met.second, strict=True)]
    order = sort_order(rows)
    counts = counts_by_group([int(row) for row in rows], players)
    variances = [0.0] * players
    done = 0
    for league in range(len(leagues.starts) - 1):
        start, stop = leagues.starts[league], leagues.starts[league + 1]
        size, count = stop - start, int(sum(counts[i] for i in range(start, stop)))
        own = [order[i] for i in range(done, done + count)]
        cells = [int((rows[i] - start) * size + columns[i] - start) for i in own]
        found = variances_about_mean(
            [totals[members[i]] + priors[members[i]] for i in range(start, stop)],
            sums_by_group(cells, [-information[i] for i in own], size * size),
            [shares[members[i]] for i in range(start, stop)],
        )
        for i in range(size):
            variances[members[start + i]] = found[i]
        done += count
    return variances


def quasi_ses(
    met: Meetings, leagues: Leagues, information: list[float], priors: list[float]
) -> list[float]:
    """√(se₁² + se₂²) is close to the se of a gap (Firth and de Menezes, 2004).

    With w a player's share of its league's games, se² = Var(strength − Σ w·strength)/(1 − w).
    """
    shares = leagues.shares
    players = len(shares)
    variances = variances_in_leagues(met, leagues, information, priors)
    # Doubt about the advantage adds to them, through each strength's covariance with it.
    unit = [1.0 if i == players else 0.0 for i in range(players + 1)]
    covariances = solve_hessian(met, information, priors, unit, FULL_ACCURACY)
    shifts = centred(covariances, shares, leagues.of_player)
    return [
        sqrt((variances[i] + shifts[i] * shifts[i] / covariances[players]) / (1.0 - shares[i]))
        for i in range(players)
    ]
