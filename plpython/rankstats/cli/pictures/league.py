"""A league table: each row's estimate and interval, from the top down, and its possible places."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from rankstats.cli.plot_query import Result
from rankstats.errors import RankstatsError

from .canvas import BLUE, GREY, panels
from .counts import Floats
from .lettering import plain_text, shortened

MOST_LABELS = 60
INCHES_A_LABEL = 0.19
LARGEST = 1e150
ESTIMATES, PLACES = ("estimate", "lower", "upper"), ("place", "best", "worst")


class League(NamedTuple):
    labels: list[str]
    places: Floats | None
    intervals: list[tuple[str, Floats]]  # a heading, and rows of a value and its two bounds
    starts: list[int]  # the rows at which another league begins


def league_of(result: Result) -> League:
    """What rank_rates and its kin return is known by its columns' names."""
    if not {*ESTIMATES, *PLACES} <= set(result.headings[1:]):
        table = result.table(ESTIMATES)
        return League(table.labels, None, [(table.headings[0], np.array(table.numbers))], [])
    roles = [*ESTIMATES, *PLACES, *{"league"}.intersection(result.headings[1:])]
    columns = {role: result.headings.index(role, 1) for role in roles}
    table = result.table_of(columns, may_be_null=("lower", "upper"))
    estimates, places, leagues = np.hsplit(np.array(table.numbers), [3, 6])
    estimates = np.where(np.isnan(estimates), [0.0, -np.inf, np.inf], estimates)
    intervals = [("estimate, with its interval", estimates), ("place, from best to worst", places)]
    starts = np.flatnonzero(np.diff(leagues.ravel())) + 1
    return League(table.labels, places[:, 0], intervals, starts.tolist())


def check(labels: list[str], numbers: Floats) -> None:
    for label, (estimate, lower, upper) in zip(labels, numbers.tolist(), strict=True):
        if abs(estimate) > LARGEST:
            raise RankstatsError(
                f'estimate is {estimate:g} for "{label}", which is too large to draw'
            )
        if lower > upper:
            raise RankstatsError(
                f'lower is {lower:.16g} for "{label}", but upper is only {upper:.16g}'
            )


def row_labels(labels: list[str], places: Floats | None) -> dict[int, str]:
    """By position, from 1. A long table gets a selection, which says where each one stands."""
    step = -(-len(labels) // MOST_LABELS)
    rows = [*range(1, len(labels) - step + 1, step), len(labels)]
    if places is None and step == 1:
        return {row: shortened(labels[row - 1]) for row in rows}
    return {
        row: f"{shortened(labels[row - 1])} ({row if places is None else places[row - 1]:,.15g})"
        for row in rows
    }


def draw_intervals(axes: Axes, numbers: Floats, crowding: float) -> None:
    bounded = numbers[np.abs(numbers) <= LARGEST]
    margin = 0.03 * (np.ptp(bounded) or abs(bounded[0]) or 1.0)
    left, right = bounded.min() - margin, bounded.max() + margin
    values, lowers, uppers = numbers.clip(left, right).T  # an open interval runs to the edge
    rows, thickness = np.arange(1, len(numbers) + 1), min(2.0, max(8.0 / crowding, 0.3))
    axes.hlines(rows, lowers, uppers, color=BLUE, alpha=0.55, linewidth=thickness)
    axes.plot(values, rows, "o", color="#003B5C", markersize=max(4.5 / crowding**0.5, 1))
    axes.set(xlim=(left, right), ylim=(len(rows) + 0.7 * crowding, 1 - 0.7 * crowding))
    are_whole = bool((bounded % 1 == 0).all())
    ticks = {"nbins": 8, "integer": True, "min_n_ticks": 1} if are_whole else {"nbins": 6}
    axes.xaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], **ticks))
    if are_whole and bounded.min() == 1:  # places, of which there is no 0
        axes.set_xticks([1, *(tick for tick in axes.get_xticks() if 1 < tick <= right)])
    axes.tick_params(axis="y", length=0)
    axes.grid(color=GREY, alpha=0.4, linewidth=0.5)
    axes.set_axisbelow(True)


def draw_league(result: Result, title: str, output: Path) -> str:
    labels, places, intervals, starts = league_of(result)
    named = row_labels(labels, places)
    with plain_text([title, *dict(intervals), *named.values()]):
        height = 1.3 + INCHES_A_LABEL * max(len(named), 5)
        figure, all_axes = panels(len(intervals), height, width=4.0 if places is None else 2.75)
        for axes, (heading, numbers) in zip(all_axes, intervals, strict=True):
            check(labels, numbers)
            draw_intervals(axes, numbers, crowding=len(labels) / len(named))
            axes.set_xlabel(heading)
            axes.set_yticks(list(named), list(named.values()), fontsize=9)
            # A tall picture is read from the top.
            axes.tick_params(labelleft=axes is all_axes[0], labeltop=len(named) > 20)
            for start in starts:
                axes.axhline(start + 0.5, color="black", linewidth=0.8)
        figure.suptitle(title, wrap=True)
        figure.savefig(output)
    return f"Drew {len(labels):,} of {len(result.rows):,} rows, and named {len(named)}."
