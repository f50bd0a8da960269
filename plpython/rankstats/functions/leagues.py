"""League tables in one call: raw rows in, and places, shrunken estimates and bounds out."""

from math import isnan
from typing import Annotated, NamedTuple

from rankstats.errors import BadInputError
from rankstats.numerics.columns import counts_by_group, indices, sort_order, sums_by_group
from rankstats.numerics.directives import inline
from rankstats.numerics.floats import LEAST_SIZE
from rankstats.numerics.group_means import groups_of_summaries, groups_of_values, league_of_groups
from rankstats.numerics.league import (
    league_of_estimates,
    league_of_events,
    league_of_rates,
)
from rankstats.numerics.standings import Standings

from .columns import with_nulls
from .declare import Kind, Table, declare
from .events import Exposure, is_possible, reject_events
from .kinds import (
    MAX_SCORE,
    SD_NOISE,
    Confidence,
    Count,
    Score,
    SdOrZero,
    Successes,
    Trials,
    Whole,
    between,
)
from .roles import Key, KeyOf, Keys, WithNulls, key_text


def ids_with(family: str) -> Key:
    hint = f"With so many, a prior is as good as known: use {family}_prior and {family}_posterior."
    return Key("ids", limits=(100_000, 10_000), hint=hint, as_group_by=True)


RateIds = Annotated[Keys, ids_with("beta")]
EventIds = Annotated[Keys, ids_with("gamma")]
MeanIds = Annotated[Keys, ids_with("normal")]


class League(NamedTuple):
    id: Annotated[list[int], KeyOf("ids")]
    place: list[Whole]
    best: list[Whole]
    worst: list[Whole]
    estimate: list[float]
    lower: list[float]
    upper: list[float]


class Entrants(NamedTuple):
    """The ids that have a row with numbers, numbered among themselves."""

    ids: list[int]
    of_rows: list[int]


def entrants_in(numbers: list[int], size: int) -> Entrants:
    rows = counts_by_group(numbers, size)
    ids = [j for j in range(size) if rows[j] > 0.0]
    if len(ids) == size:
        return Entrants(ids, numbers)
    seats = sums_by_group(ids, [float(seat) for seat in range(len(ids))], size)
    return Entrants(ids, [int(seats[each]) for each in numbers])


@inline
def totals_of(entrants: Entrants, column: list[float]) -> list[float]:
    return sums_by_group(entrants.of_rows, column, len(entrants.ids))


def in_order(standings: Standings, entrants: list[int], size: int) -> League:
    """By place and then by id, with the ids that have no numbers last."""
    count = len(entrants)
    seats = sums_by_group(entrants, [seat + 1.0 for seat in range(count)], size)
    places = sums_by_group(entrants, standings.place, size)
    ids = sort_order(
        [(places[j] if seats[j] > 0.0 else size + 1.0) * size + j for j in range(size)]
    )
    firsts = indices(count)
    rows = [int(seats[ids[j]]) - 1 for j in firsts]

    def column(values: list[float]) -> list[float]:
        return with_nulls([values[row] for row in rows], firsts, size)

    place, best, worst, estimate, lower, upper = standings
    return League(
        ids,
        column(place),
        column(best),
        column(worst),
        column(estimate),
        column(lower),
        column(upper),
    )


@declare(Table, cost=(5000, 5000))
def rank_rates(
    ids: RateIds,
    successes: list[Successes],
    trials: list[Trials],
    confidence: Confidence = 0.95,
    lowest_first: bool = False,
) -> League:
    """A league table of rates: each id's place, its best and worst, and its rate with bounds."""
    entrants = entrants_in(ids.numbers, ids.size)
    wins, totals = totals_of(entrants, successes), totals_of(entrants, trials)
    return in_order(league_of_rates(wins, totals, confidence, lowest_first), entrants.ids, ids.size)


@declare(Table, cost=(5000, 5000))
def rank_events(
    ids: EventIds,
    events: list[Annotated[float, Kind(is_possible, reject_events, ("exposures",))]],
    exposures: list[Exposure],
    confidence: Confidence = 0.95,
    lowest_first: bool = False,
) -> League:
    """A league table of events per exposure: each id's places, and its rate with bounds."""
    entrants = entrants_in(ids.numbers, ids.size)
    counts, totals = totals_of(entrants, events), totals_of(entrants, exposures)
    standings = league_of_events(counts, totals, confidence, lowest_first)
    return in_order(standings, entrants.ids, ids.size)


@declare(Table, cost=(5000, 5000))
def rank_averages(
    ids: MeanIds, vals: list[Score], confidence: Confidence = 0.95, lowest_first: bool = False
) -> League:
    """A league table of averages, from raw values: each id's places, and its mean with bounds."""
    entrants = entrants_in(ids.numbers, ids.size)
    groups = groups_of_values(entrants.of_rows, vals, len(entrants.ids))
    standings = league_of_groups(groups, SD_NOISE, confidence, lowest_first)
    return in_order(standings, entrants.ids, ids.size)


@declare(Table, cost=(5000, 5000), name="rank_averages")
def rank_summaries(
    ids: MeanIds,
    averages: WithNulls[Score],
    sds: WithNulls[Annotated[float, between(0.0, MAX_SCORE)]],
    counts: list[Count],
    confidence: Confidence = 0.95,
    lowest_first: bool = False,
) -> League:
    """A league table of averages, from avg, stddev and count."""
    # The average of no values is NULL, and such an id takes part.
    known = [i for i in range(len(counts)) if counts[i] == 0.0 or not isnan(averages[i])]
    entrants = entrants_in([ids.numbers[i] for i in known], ids.size)
    filled = [j for j in range(len(known)) if counts[known[j]] >= LEAST_SIZE]
    rows = [known[j] for j in filled]
    groups = groups_of_summaries(
        [entrants.of_rows[j] for j in filled],
        [averages[i] for i in rows],
        [sds[i] for i in rows],
        [counts[i] for i in rows],
        len(entrants.ids),
    )
    standings = league_of_groups(groups, SD_NOISE, confidence, lowest_first)
    return in_order(standings, entrants.ids, ids.size)


@declare(Table, cost=(5000, 5000))
def rank_estimates(
    ids: MeanIds,
    estimates: list[Score],
    ses: list[SdOrZero],
    confidence: Confidence = 0.95,
    lowest_first: bool = False,
) -> League:
    """A league table of estimates with standard errors: each id's places, and its bounds."""
    entrants = entrants_in(ids.numbers, ids.size)
    if len(entrants.ids) < len(estimates):
        rows = counts_by_group(ids.numbers, ids.size)
        repeated = key_text(ids, sort_order([-each for each in rows])[0])
        raise BadInputError(
            f'id "{repeated}" has several estimates, but must have one',
            "For raw values, use rank_averages.",
        )
    values, errors = totals_of(entrants, estimates), totals_of(entrants, ses)
    standings = league_of_estimates(values, errors, confidence, lowest_first)
    return in_order(standings, entrants.ids, ids.size)
