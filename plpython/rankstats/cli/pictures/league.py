"""A league table: each row's estimate and interval, from the top down."""

from pathlib import Path

import numpy as np
from matplotlib.ticker import MaxNLocator

from rankstats.cli.plot_query import Table
from rankstats.errors import RankstatsError

from .canvas import BLUE, GREY, panels
from .lettering import plain_text, shortened

MOST_LABELS = 60
INCHES_A_LABEL = 0.19
LARGEST = 1e150


def check(table: Table) -> None:
    for label, (estimate, lower, upper) in zip(table.labels, table.numbers, strict=True):
        if abs(estimate) > LARGEST:
            raise RankstatsError(
                f'estimate is {estimate:g} for "{label}", which is too large to draw'
            )
        if lower > upper:
            raise RankstatsError(f'lower is {lower:g} for "{label}", but upper is only {upper:g}')


def row_labels(labels: list[str]) -> dict[int, str]:
    """By place. A long table gets a selection, which then says where each one stands."""
    if len(labels) <= MOST_LABELS:
        return {place: shortened(label) for place, label in enumerate(labels, 1)}
    step = -(-len(labels) // MOST_LABELS)
    places = [*range(1, len(labels) - step + 1, step), len(labels)]
    return {place: f"{shortened(labels[place - 1])} ({place:,})" for place in places}


def draw_league(table: Table, title: str, output: Path) -> str:
    check(table)
    count, named = len(table.labels), row_labels(table.labels)
    numbers = np.array(table.numbers)
    bounded = numbers[np.abs(numbers) <= LARGEST]
    margin = 0.03 * (np.ptp(bounded) or abs(bounded[0]) or 1.0)
    edges = bounded.min() - margin, bounded.max() + margin
    estimates, lowers, uppers = numbers.clip(*edges).T  # an open interval runs to the edge
    places, crowding = np.arange(1, count + 1), count / len(named)
    with plain_text([title, table.headings[1], *named.values()]):
        figure, (axes,) = panels(1, height=1.3 + INCHES_A_LABEL * max(len(named), 5))
        thickness = min(2.0, max(8.0 / crowding, 0.3))
        axes.hlines(places, lowers, uppers, color=BLUE, alpha=0.55, linewidth=thickness)
        axes.plot(estimates, places, "o", color="#003B5C", markersize=max(4.5 / crowding**0.5, 1))
        axes.set_yticks(list(named), list(named.values()), fontsize=9)
        axes.set(xlim=edges, ylim=(count + 0.7 * crowding, 1 - 0.7 * crowding))
        axes.set_xlabel(table.headings[1])
        axes.xaxis.set_major_locator(
            MaxNLocator(8, integer=bool((bounded % 1 == 0).all()), steps=[1, 2, 5, 10])
        )
        axes.tick_params(axis="x", labeltop=len(named) > 20)  # a tall picture is read from the top
        axes.tick_params(axis="y", length=0)
        axes.grid(color=GREY, alpha=0.4, linewidth=0.5)
        axes.set_axisbelow(True)
        figure.suptitle(title, wrap=True)
        figure.savefig(output)
    return f"Drew {count:,} of {count + table.left_out:,} rows, and named {len(named)}."
