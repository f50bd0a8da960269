"""Lower bounds on a mean rating, from a histogram or from an average.

Both add five imaginary votes, spaced evenly over the scale.
"""

from math import sqrt
from typing import Annotated, NoReturn

from rankstats.errors import BadInputError
from rankstats.numerics.directives import inline
from rankstats.numerics.floats import FAINT, MAX_COUNT, is_whole
from rankstats.numerics.normal import critical_z

from .declare import DECLARATIONS, DOUBLE, Aggregate, Kind, Scalar, declare
from .kinds import (
    MAX_SCORE,
    MIN_SD,
    SD_NOISE,
    Confidence,
    CountOrNull,
    Score,
    Sides,
    check_range,
    is_rounding,
    reject,
    reject_range,
)
from .text import format_number, has_rows

MAX_LEVELS = 1000.0
PRIOR_VOTES = 5.0
PRIOR_VARIANCE = 0.125  # on a scale from 0 to 1


@declare(Scalar, cost=(670, 700))
def rating_lower(
    counts: list[float | None], confidence: Confidence = 0.95, sides: Sides = 2
) -> float:
    """A lower bound on the mean stars, from the counts of 1 to K stars."""
    if has_rows(counts):
        raise BadInputError("counts has several dimensions, but must have one")
    levels = float(len(counts))
    if not 2.0 <= levels <= MAX_LEVELS:
        reject_range("the length of counts", levels, 2.0, MAX_LEVELS)
    # Up to five levels, the prior is one vote on each.
    on_each = 1.0 if levels <= PRIOR_VOTES else 0.0
    spaced = PRIOR_VOTES * (1.0 - on_each)
    middle = 0.5 * (levels + 1.0)
    stars = 0.0
    votes = spaced
    star_total = spaced * middle
    for entry in counts:
        count = 0.0 if entry is None else entry
        stars += 1.0
        if not 0.0 <= count <= MAX_COUNT:
            reject_range(f"counts[{format_number(stars)}]", count, 0.0, MAX_COUNT)
        votes += count + on_each
        star_total += stars * (count + on_each)
    mean = star_total / votes
    # A second pass: the mean square less the squared mean cancels when one level holds most votes.
    span = levels - 1.0
    squares = spaced * ((middle - mean) * (middle - mean) + PRIOR_VARIANCE * span * span)
    stars = 0.0
    for entry in counts:
        stars += 1.0
        weight = max((0.0 if entry is None else entry) + on_each, FAINT)
        squares += (stars - mean) * (stars - mean) * weight
    return max(mean - critical_z(confidence, sides) * sqrt(squares / votes / (votes + 1.0)), 1.0)


def check_rating(rating: float, levels: float, earlier_levels: float) -> None:
    check_range("levels", levels, 2.0, MAX_LEVELS)
    if levels != earlier_levels:
        reject("levels", levels, f"the same in every row ({format_number(earlier_levels)})", "")
    if not (1.0 <= rating <= levels and is_whole(rating)):
        allowed = f"a whole number between 1 and levels ({format_number(levels)})"
        reject("rating", rating, allowed, "For half stars and other scales, use average_lower.")


DECLARATIONS.append(
    Aggregate(
        name="rating_counts",
        comment="The counts of 1 to levels stars, from one row per review, "
        "as rating_lower takes them.",
        parameters={"rating": DOUBLE, "levels": "integer"},
        returns="double precision[]",
        state="double precision[]",
        supports={"step": 120, "combine": 1000},
        calls=(check_rating,),
    )
)


@inline
def is_top_of_scale(highest: float, lowest: float) -> bool:
    return -MAX_SCORE <= highest <= MAX_SCORE and highest - lowest >= MIN_SD


def reject_top_of_scale(name: str, highest: float, lowest: float) -> NoReturn:
    check_range(name, highest, -MAX_SCORE, MAX_SCORE)
    reject(name, highest, f"above lowest ({format_number(lowest)}), by at least 1e-150", "")


@inline
def is_on_scale(average: float | None, votes: float | None, lowest: float, highest: float) -> bool:
    """A table may store anything, such as 0, as the average of no votes."""
    if average is None:
        return True
    is_unrated = (votes is None or votes == 0.0) and abs(average) <= MAX_SCORE
    return lowest <= average <= highest or is_unrated


@inline
def settle_average(
    name: str, average: float, votes: float | None, lowest: float, highest: float
) -> float:
    """avg() of equal votes at an end of the scale can round to just beyond it."""
    nearest = min(max(average, lowest), highest)
    if not is_rounding(average, nearest, SD_NOISE):
        allowed = f"between lowest ({format_number(lowest)}) and highest ({format_number(highest)})"
        reject(name, average, allowed, "")
    return nearest


@inline
def is_spread(sd: float | None, lowest: float, highest: float) -> bool:
    return sd is None or 0.0 <= sd <= highest - lowest


def reject_spread(name: str, sd: float, lowest: float, highest: float) -> NoReturn:
    reject(
        name, sd, f"between 0 and the length of the scale ({format_number(highest - lowest)})", ""
    )


@inline
def unit_lower(average: float, squares: float, votes: float, z: float) -> float:
    """The bound on a scale from 0 to 1, given the votes' squares about their own average."""
    total = votes + PRIOR_VOTES
    gap = average - 0.5
    variance = (squares + PRIOR_VOTES * (PRIOR_VARIANCE + votes / total * gap * gap)) / total
    return max(0.5 + votes / total * gap - z * sqrt(variance / (total + 1.0)), 0.0)


@declare(Scalar, cost=(470, 240))
def average_lower(
    average: Annotated[
        float | None, Kind(is_on_scale, settle_average, ("votes", "lowest", "highest"))
    ],
    sd: Annotated[float | None, Kind(is_spread, reject_spread, ("lowest", "highest"))],
    votes: CountOrNull,
    lowest: Score = 1.0,
    highest: Annotated[float, Kind(is_top_of_scale, reject_top_of_scale, ("lowest",))] = 5.0,
    confidence: Confidence = 0.95,
    sides: Sides = 2,
) -> float | None:
    """A lower bound on a mean rating on any scale, from avg, stddev and count."""
    span = highest - lowest
    z = critical_z(confidence, sides)
    if votes is None or votes < FAINT:
        return lowest + span * unit_lower(0.5, 0.0, 0.0, z)
    if average is None:
        return None
    share = max(average - lowest, FAINT * span) / span
    if sd is None:  # so assume the widest spread, with every vote at one end or the other
        squares = votes * share * (1.0 - share) if votes > 1.0 else 0.0
    else:
        spread = max(sd, FAINT * span) / span
        squares = max(votes - 1.0, 0.0) * spread * spread
    return lowest + span * unit_lower(share, squares, votes, z)
