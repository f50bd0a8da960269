"""From Bradley-Terry strengths to a table for each league."""

from math import sqrt
from typing import NamedTuple

from .columns import sums_by_group
from .league import normal_intervals, normal_standings
from .matrices import dot
from .normal import critical_z
from .paired import posterior_mode, quasi_ses, with_priors_changed
from .schedules import Leagues, Meetings, centred
from .standings import Standings

PRIOR_SD = 2.0
FLAT_PRIOR_SD = 20.0
LEAST_NOISE = 0.01


class Fit(NamedTuple):
    strengths: list[float]
    ses: list[float]
    noise: list[float]  # the variance of results in the player's league, over that with no draws
    advantage: float


def noise_left_by_draws(met: Meetings, league: list[int], information: list[float]) -> list[float]:
    """A result r whose mean is p has the variance p·(1 − p) − E[r·(1 − r)]."""
    own = [league[player] for player in met.first]
    draws = sums_by_group(own, met.draws, len(league))
    decisive = sums_by_group(own, information, len(league))
    return [
        max(1.0 - 0.25 * draws[each] / decisive[each], LEAST_NOISE) if draws[each] > 0.0 else 1.0
        for each in league
    ]


def unshrunken_fit(met: Meetings, leagues: Leagues) -> Fit:
    """With the strengths' prior taken out again.

    The league's model brings a prior of its own. Ours must come out of all strengths jointly: it
    barely moves one player against the rest, but pulls groups that seldom meet well together.
    """
    players = len(leagues.shares)
    priors = [1.0 / (PRIOR_SD * PRIOR_SD)] * (players + 1)
    mode, information = posterior_mode(met, priors)
    flat = 1.0 / (FLAT_PRIOR_SD * FLAT_PRIOR_SD)
    flattened = [flat if i < players else priors[i] for i in range(players + 1)]
    unknowns = with_priors_changed(met, information, mode, priors, flattened)
    return Fit(
        centred(unknowns, leagues.shares, leagues.of_player),
        quasi_ses(met, leagues, information, flattened),
        noise_left_by_draws(met, leagues.of_player, information),
        unknowns[players],
    )


def standings_of(fit: Fit, own: list[int], z: float) -> Standings:
    """The ses take draws to be as noisy as other results, and the bounds keep that safe margin.

    The model must not: it would put real differences down to noise, and shrink them away.
    """
    scale = sqrt(fit.noise[own[0]])
    ses = [scale * fit.ses[i] for i in own]
    intervals = normal_intervals([fit.strengths[i] for i in own], ses, z / scale)
    return normal_standings(intervals, z, False)


def standings_by_league(
    fit: Fit, leagues: Leagues, confidence: float
) -> tuple[Standings, list[float]]:
    """Each player's standing about its league's mean, and the league's number."""
    players, z = len(leagues.shares), critical_z(confidence, 2)
    place = [0.0] * players
    best = [0.0] * players
    worst = [0.0] * players
    estimate = [0.0] * players
    lower = [0.0] * players
    upper = [0.0] * players
    numbers = [0.0] * players
    for league in range(len(leagues.starts) - 1):
        start, stop = leagues.starts[league], leagues.starts[league + 1]
        own = [leagues.members[i] for i in range(start, stop)]
        table = standings_of(fit, own, z)
        mean = dot([leagues.shares[i] for i in own], table.estimate)
        for row in range(stop - start):
            player = own[row]
            place[player] = table.place[row]
            best[player] = table.best[row]
            worst[player] = table.worst[row]
            estimate[player] = table.estimate[row] - mean
            lower[player] = table.lower[row] - mean
            upper[player] = table.upper[row] - mean
            numbers[player] = league + 1.0
    return Standings(place, best, worst, estimate, lower, upper), numbers
