"""Weng and Lin's (2011) Plackett–Luce update, with the constants of openskill.py.

Each place is won from the field of teams that did no better, with chances in proportion to
exp(mu/c). The paper sums over pairs of teams; running sums give the same in one pass.
"""

from math import inf, sqrt
from typing import Annotated, NamedTuple

from rankstats.errors import BadInputError
from rankstats.numerics.columns import run_starts, sort_order, sums_by_group
from rankstats.numerics.directives import inline
from rankstats.numerics.doublings import LN_2, as_share, log2_sum
from rankstats.numerics.floats import FAINT, quotient_or_limit

from .declare import Table, declare
from .kinds import Ids, Score, between, reject
from .roles import Key, Keys, key_text

MAX_TEAMS = 100_000
MAX_SIGMA = 1e9
LEAST_VARIANCE_KEPT = 1e-4  # the paper's κ

Teams = Annotated[Keys, Key("teams", limits=(MAX_TEAMS, MAX_TEAMS))]
Sigma = Annotated[float, between(0.0, MAX_SIGMA)]


class Skills(NamedTuple):
    mu: list[float]
    sigma: list[float]


@inline
def places_of(teams: Keys, places: list[float]) -> list[float]:
    agreed = [inf] * teams.size
    for team, place in zip(teams.numbers, places, strict=True):
        if agreed[team] != place and agreed[team] < inf:
            raise BadInputError(
                f'team "{key_text(teams, team)}" has the places {agreed[team]} and {place}, '
                "but must have one"
            )
        agreed[team] = place
    return agreed


@inline
def against_chance(strengths: list[float], places: list[float]) -> tuple[list[float], list[float]]:
    """For each team, its share of a win less Σ p, and Σ p(1 − p), over the fields that it was in.

    Strengths, and their totals in `fields`, are in doublings.
    """
    size = len(places)
    order = sort_order(places)
    fields = [0.0] * size
    field = -inf
    for back in range(size):
        field = log2_sum(field, strengths[order[size - 1 - back]])
        fields[size - 1 - back] = field
    surprises = [0.0] * size
    informations = [0.0] * size
    chances = 0.0  # Σ p and Σ p² so far, for a team as strong as the whole of this field
    squares = 0.0
    starts = run_starts([places[team] for team in order])
    for tie in range(len(starts)):
        start = starts[tie]
        end = starts[tie + 1] if tie + 1 < len(starts) else size
        remaining = as_share(fields[start] - field)
        field = fields[start]
        chances = 1.0 + remaining * chances
        squares = 1.0 + remaining * remaining * squares
        for i in range(start, end):
            p = as_share(strengths[order[i]] - field)
            surprises[order[i]] = 1.0 / (end - start) - p * chances
            informations[order[i]] = p * (chances - p * squares)
    return surprises, informations


@declare(Table, cost=(5000, 5000))
def openskill_update(
    ids: Ids,
    teams: Teams,
    places: list[Score],
    mus: list[Score],
    sigmas: list[Sigma],
    beta: Annotated[float, between(1e-9, MAX_SIGMA)] = 25.0 / 6.0,
    tau: Sigma = 25.0 / 300.0,
) -> Skills:
    """Each player's OpenSkill rating after one match between teams. The lowest place wins."""
    if teams.size == 0:
        return Skills([], [])
    if teams.size == 1:
        reject("the number of teams", 1.0, "at least 2", "Pass all of a match in one call.")
    drift = max(tau, FAINT)
    variances = [max(sigma, FAINT) * max(sigma, FAINT) + drift * drift for sigma in sigmas]
    team_variances = sums_by_group(teams.numbers, variances, teams.size)
    c = sqrt(sum(each + beta * beta for each in team_variances))
    team_mus = sums_by_group(teams.numbers, mus, teams.size)
    strengths = [quotient_or_limit(mu, c * LN_2) for mu in team_mus]
    surprises, informations = against_chance(strengths, places_of(teams, places))

    def kept(variance: float, team: int) -> float:
        learnt = variance / (c * c) * sqrt(team_variances[team]) / c * informations[team]
        return variance * max(1.0 - learnt, LEAST_VARIANCE_KEPT)

    rows = len(mus)
    return Skills(
        [mus[i] + variances[i] / c * surprises[teams.numbers[i]] for i in range(rows)],
        [sqrt(kept(variances[i], teams.numbers[i])) for i in range(rows)],
    )
