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

from .columns import sort_order, sums_by_group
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


class PlaceRange(NamedTuple):
    best: list[float]
    worst: list[float]


def running_sum(column: list[float]) -> list[float]:
    total = 0.0
    sums: list[float] = []
    for value in column:
        total += value
        sums.append(total)
    return sums


def stairs_of_normal(steps: int, reach: float) -> tuple[list[float], list[float]]:
    """Φ as stairs: where each step is, and the height before each and after the last."""

    def point(position: float) -> float:
        v = 2.0 * position / steps - 1.0
        return reach * v * (0.6 + 0.4 * v * v)

    heights = [
        0.0 if j == 0 else 1.0 if j == steps else standard_cdf(point(j)) for j in range(steps + 1)
    ]
    return [point(j + 0.5) for j in range(steps)], heights


def others_below(knots: list[float], z: float) -> tuple[list[float], list[float]]:
    """Σ P and Σ P(1 - P) of the other rows' being below each probe of each row, probe by probe.

    With each Φ as stairs, one sort of all the steps and probes makes both running sums. So the time
    is the same whether the rows overlap or not.
    """
    size = len(knots) // KNOTS
    reach = sqrt(z * z + 2.0 * log(size)) + 0.5
    points, heights = stairs_of_normal(max(FEWEST_STEPS, STEPS_IN_A_TABLE // size), reach)
    slots = PROBES + len(points)
    scores = [z * OWN_LUCK[j] if j < PROBES else points[j - PROBES] for j in range(slots)]
    spans = [0.5 * (KNOTS - 1) * (each / z + 1.0) for each in scores]
    segments = [int(min(max(each, 0.0), KNOTS - 2.0)) for each in spans]
    before = [heights[max(j - PROBES, 0)] for j in range(slots)]
    after = [heights[max(j - PROBES + 1, 0)] for j in range(slots)]
    rises = [after[j] - before[j] for j in range(slots)]
    spreads = [rises[j] * (1.0 - after[j] - before[j]) for j in range(slots)]

    def position(cell: int) -> float:
        slot = cell // size
        knot = cell + (segments[slot] - slot) * size
        start = knots[knot]
        # Exact rows get a few units of the last digit, so that those that tie share their places.
        blur = 1e-14 * max(abs(start), 1e-270) * scores[slot]
        return start + (spans[slot] - segments[slot]) * (knots[knot + size] - start) + blur

    order = sort_order([position(cell) for cell in range(slots * size)])
    seats = [seat for seat in range(len(order)) if order[seat] < PROBES * size]
    cells = [order[seat] for seat in seats]
    slot_at = [cell // size for cell in order]

    def at_probes(changes: list[float]) -> list[float]:
        sums = running_sum([changes[slot] for slot in slot_at])
        own = [0.0] * PROBES
        for j in range(PROBES):
            own[j] = sum(changes[k] for k in range(slots) if scores[k] < scores[j])
        others = [sums[seat] - own[slot_at[seat]] for seat in seats]
        return sums_by_group(cells, others, PROBES * size)

    return at_probes(rises), at_probes(spreads)


def place_range(knots: list[float], z: float) -> PlaceRange:
    """Place 1 is the highest."""
    size = len(knots) // KNOTS
    below, variances = others_below(knots, z)
    outward = 1.0 - min(ROUNDING / z, 0.5)

    def place(row: int, probe: int) -> float:
        cell = probe * size + row
        return size - below[cell] + z * OTHERS_LUCK[probe] * sqrt(max(variances[cell], 0.0))

    best = [min(min(place(i, 3), place(i, 4)), place(i, 5)) for i in range(size)]
    worst = [max(max(place(i, 0), place(i, 1)), place(i, 2)) for i in range(size)]
    return PlaceRange(
        [max(-round_down(outward - each), 1.0) for each in best],
        [min(round_down(each + outward), size) for each in worst],
    )
