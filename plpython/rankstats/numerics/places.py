"""How high and how low each of many independent variables may place, with no simulation.

Given its own value x, the rows above one number R(x) = Σ P(other > x), with the variance
V(x) = Σ P(1 - P). A far place takes bad luck in x, in the others, or some of each. So the worst is
the most of R + z·sin a·√V, with x at its normal score -z·cos a, over a few angles a. The best
mirrors it.

A row's distribution is given by its knots: its quantiles at normal scores evenly spaced from -z to
z. Between and beyond them it is taken to be straight. The rows' first knots come first.
"""

from math import cos, log, radians, sin, sqrt
from typing import NamedTuple

from .columns import running_sum, sort_order, sums_by_group
from .floats import round_down
from .normal import standard_cdf

KNOTS = 5
ANGLES = tuple(map(radians, (10, 45, 80)))
# For the worst place, and then for the best.
OWN_LUCK = tuple(sign * cos(angle) for sign in (-1, 1) for angle in ANGLES)
OTHERS_LUCK = tuple(sign * sin(angle) for sign in (1, -1) for angle in ANGLES)
PROBES = len(OWN_LUCK)

FEWEST_STEPS = 48  # with which no P is off by more than 0.03
STEPS_IN_A_TABLE = 600  # at least, so that a table of two has its P to 0.003
# A place is rounded outward from this over z. One rival then counts about when a z test would.
ROUNDING = 0.77
SLACK = 1e-4  # for the rounding of a running sum that is a whole number


class Sweep(NamedTuple):
    """Every row's probes, and the steps of its cdf as stairs, in one sorted order.

    A sum over the rows at each probe is then a running sum, whether the rows overlap or not.
    """

    slots: list[int]  # of all in that order: which probe, or PROBES plus which step
    seats: list[int]  # where the probes are in it
    cells: list[int]  # and for each of those, probe·rows + row
    own_steps: list[int]  # how many of its own steps a row has under each probe


class PlaceRange(NamedTuple):
    best: list[float]
    worst: list[float]


def stairs_of_normal(steps: int, reach: float) -> tuple[list[float], list[float]]:
    """Φ as stairs: where each step is, and the height before each and after the last."""

    def point(position: float) -> float:
        v = 2.0 * position / steps - 1.0
        return reach * v * (0.6 + 0.4 * v * v)

    heights = [
        0.0 if j == 0 else 1.0 if j == steps else standard_cdf(point(j)) for j in range(steps + 1)
    ]
    return [point(j + 0.5) for j in range(steps)], heights


def interleaved(knots: list[float], points: list[float], z: float) -> Sweep:
    size = len(knots) // KNOTS
    slots = PROBES + len(points)
    scores = [z * OWN_LUCK[j] if j < PROBES else points[j - PROBES] for j in range(slots)]
    spans = [0.5 * (KNOTS - 1) * (each / z + 1.0) for each in scores]
    segments = [int(min(max(each, 0.0), KNOTS - 2.0)) for each in spans]

    def position(cell: int) -> float:
        slot = cell // size
        knot = cell + (segments[slot] - slot) * size
        start = knots[knot]
        # Exact rows get a few units of the last digit, so that those that tie share their places.
        blur = 1e-14 * max(abs(start), 1e-270) * scores[slot]
        return start + (spans[slot] - segments[slot]) * (knots[knot + size] - start) + blur

    order = sort_order([position(cell) for cell in range(slots * size)])
    seats = [seat for seat in range(len(order)) if order[seat] < PROBES * size]
    own_steps = [0] * PROBES
    for j in range(PROBES):
        own_steps[j] = int(sum(1.0 for each in points if each < scores[j]))
    return Sweep([cell // size for cell in order], seats, [order[i] for i in seats], own_steps)


def sum_over_others(sweep: Sweep, terms: list[float]) -> list[float]:
    """At each probe of each row, where another row adds the term of the stair that it is on."""
    slots, seats, cells, own_steps = sweep
    size = len(cells) // PROBES
    changes = [
        terms[max(j + 1 - PROBES, 0)] - terms[max(j - PROBES, 0)]
        for j in range(PROBES + len(terms) - 1)
    ]
    sums = running_sum([changes[slot] for slot in slots])
    others = [size * terms[0] + sums[seat] - terms[own_steps[slots[seat]]] for seat in seats]
    return sums_by_group(cells, others, len(cells))


def place_range(knots: list[float], z: float) -> PlaceRange:
    """Place 1 is the highest."""
    size = len(knots) // KNOTS
    reach = sqrt(z * z + 2.0 * log(size)) + 0.5
    points, heights = stairs_of_normal(max(FEWEST_STEPS, STEPS_IN_A_TABLE // size), reach)
    sweep = interleaved(knots, points, z)
    above = sum_over_others(sweep, [1.0 - p for p in heights])
    variances = sum_over_others(sweep, [p * (1.0 - p) for p in heights])
    # A count of few rivals is far from normal. By Markov's inequality it stays within these.
    tail = standard_cdf(-z)
    most_above = sum_over_others(sweep, [min((1.0 - p) / tail, 1.0) for p in heights])
    most_below = sum_over_others(sweep, [min(p / tail, 1.0) for p in heights])
    outward = 1.0 - min(ROUNDING / z, 0.5)

    def place(row: int, probe: int) -> float:
        cell = probe * size + row
        count = above[cell] + z * OTHERS_LUCK[probe] * sqrt(max(variances[cell], 0.0))
        if probe < len(ANGLES):
            return 1.0 + round_down(min(count + outward, most_above[cell] + SLACK))
        return size - round_down(min(size - 1.0 - count + outward, most_below[cell] + SLACK))

    return PlaceRange(
        [min(min(place(i, 3), place(i, 4)), place(i, 5)) for i in range(size)],
        [max(max(place(i, 0), place(i, 1)), place(i, 2)) for i in range(size)],
    )
