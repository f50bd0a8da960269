"""From estimates and their bounds to a league table's places."""

from math import nan
from typing import NamedTuple

from .columns import running_maximum, sort_order, sums_by_group
from .directives import inline
from .places import place_range

TIE = 1e-9  # estimates this close, in interval widths, differ by the order of their sums alone


class Standings(NamedTuple):
    """In the order of the rows given. NaN is unknown."""

    place: list[float]
    best: list[float]
    worst: list[float]
    estimate: list[float]
    lower: list[float]
    upper: list[float]


class Intervals(NamedTuple):
    estimate: list[float]
    lower: list[float]
    upper: list[float]


def places_of(estimates: list[float], widths: list[float], lowest_first: bool) -> list[float]:
    size = len(estimates)
    order = sort_order([each if lowest_first else -each for each in estimates])

    def is_tied(i: int, j: int) -> bool:
        return abs(estimates[i] - estimates[j]) / TIE <= min(widths[i], widths[j])

    starts = [0.0 if j > 0 and is_tied(order[j], order[j - 1]) else j + 1.0 for j in range(size)]
    return sums_by_group(order, running_maximum(starts), size)


def standings(intervals: Intervals, knots: list[float], z: float, lowest_first: bool) -> Standings:
    estimate, lower, upper = intervals
    size = len(estimate)
    place = places_of(estimate, [upper[i] - lower[i] for i in range(size)], lowest_first)
    highest, lowest = place_range(knots, z)
    return Standings(
        place,
        [
            min(size + 1.0 - lowest[i] if lowest_first else highest[i], place[i])
            for i in range(size)
        ],
        [
            max(size + 1.0 - highest[i] if lowest_first else lowest[i], place[i])
            for i in range(size)
        ],
        estimate,
        lower,
        upper,
    )


def unsure_standings(estimates: list[float], place: list[float]) -> Standings:
    size = len(place)
    return Standings(
        place, [1.0] * size, [float(size)] * size, estimates, [nan] * size, [nan] * size
    )


@inline
def blank_standings(size: int) -> Standings:
    """Where no row has any data."""
    return unsure_standings([nan] * size, [1.0] * size)
