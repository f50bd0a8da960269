"""A funnel plot: each rate against its size, within the limits that hold the ordinary rows."""

from itertools import chain, zip_longest
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import EngFormatter, NullFormatter, PercentFormatter

from rankstats.cli.plot_query import Result, Table
from rankstats.errors import BadInputError, RankstatsError

from .canvas import BLUE, ORANGE, panels
from .counts import Floats
from .lettering import plain_text, rounded
from .limits import OUTLIER_TAIL, Limits, SpreadLimits, chance_limits, dispersion, spread_limits
from .measures import Measure
from .names import write_names

LIMITS = {"95% limits": (0.025, ":"), "99.8% limits": (OUTLIER_TAIL, "--")}
MOST_NAMES = 15
LEAST_DISPERSION = 1.05  # under this, the spread is not worth a figure


def rows_with_a_size(table: Table, measure: Measure) -> tuple[list[str], Floats, Floats]:
    labels, rows = [], []
    for label, (count, size) in zip(table.labels, table.numbers, strict=True):
        try:
            count = measure.checked(count, size)
        except BadInputError as error:
            raise RankstatsError(f'for "{label}", {error}') from None
        if size > 0.0:
            labels.append(label)
            rows.append((count, size))
    if not rows:
        raise RankstatsError(f"no row has any {measure.roles[1]}")
    counts, sizes = np.array(rows).T
    return labels, counts, sizes


def from_both_sides(outliers: list[int], is_high: list[bool]) -> list[int]:
    """High and low by turns, so that a long tail does not take every name."""
    sides = ([row for row in outliers if is_high[row] == side] for side in (True, False))
    return [row for row in chain(*zip_longest(*sides)) if row is not None]


def frame(axes: Axes, measure: Measure, limits: Limits, rates: Floats, sizes: Floats) -> None:
    # The middling row's limits stay in view, unless few rows make them too wide to leave room.
    middling = np.median(sizes, keepdims=True)
    reach = 8.0 * limits.sds(middling)
    ends = np.clip(
        limits.at(middling[0], OUTLIER_TAIL), limits.centre - reach, limits.centre + reach
    )
    shown = [rates.min(), rates.max(), *ends]
    margin = 0.08 * np.ptp(shown) or 0.01
    axes.set_xlim(sizes.min() / 1.3, sizes.max() * 1.3)
    axes.set_ylim(low := min(shown) - margin, high := max(shown) + margin)
    low, high = max(low, 0.0), min(high, limits.family.highest + 1e-15)
    axes.set_yticks([tick for tick in axes.get_yticks() if low <= tick <= high])
    axes.ticklabel_format(axis="y", useOffset=False)
    if sizes.max() > 30 * sizes.min():
        axes.set_xscale("log")
    axes.xaxis.set_major_formatter(EngFormatter(sep="") if sizes.min() >= 1 else "{x:,g}")
    axes.xaxis.set_minor_formatter(NullFormatter())
    if measure.unit:
        axes.yaxis.set_major_formatter(PercentFormatter(1.0))


def draw_limits(axes: Axes, limits: Limits, centre_label: str) -> None:
    sizes = np.geomspace(*axes.get_xlim(), 40).tolist()
    axes.axhline(limits.centre, color="black", linewidth=1, label=centre_label, zorder=1)
    for label, (tail, style) in LIMITS.items():
        curves = [limits.at(size, tail) for size in sizes]
        lower, _ = axes.plot(sizes, curves, style, color="#555555", linewidth=1, zorder=1)
        lower.set_label(label)


def spread_in_words(limits: SpreadLimits, measure: Measure, counts: Floats, sizes: Floats) -> str:
    """Of the ordinary rows."""
    if len(sizes) < 2:
        return "One row cannot show how true rates differ."
    if np.mean(sizes / limits.worth(sizes)) < LEAST_DISPERSION:
        return "Ordinary rows vary no more than chance explains."
    sd = rounded(measure.scale * limits.sd, 2) + " points" * bool(measure.unit)
    times = dispersion(measure.family, counts, sizes)
    return f"Ordinary rows have {times:,.1f} times the variance of chance, and a true sd of {sd}."


def draw_funnel(
    result: Result, measure: Measure, chance_only: bool, title: str, output: Path
) -> str:
    table = result.table(measure.roles)
    labels, counts, sizes = rows_with_a_size(table, measure)
    rates = counts / sizes
    limits = (chance_limits if chance_only else spread_limits)(measure.family, counts, sizes)
    is_outside = limits.outside(counts, sizes)
    by_distance = np.argsort(-limits.distances(counts, sizes), kind="stable")
    outliers = by_distance[is_outside[by_distance]].tolist()
    named = from_both_sides(outliers, (rates > limits.centre).tolist())[:MOST_NAMES]
    gaps = np.abs(rates - limits.centre)
    kind = "pooled" if chance_only else "typical"
    centre = measure.in_words(limits.centre, min(gaps[is_outside], default=0.0))
    spread = []
    if isinstance(limits, SpreadLimits):
        spread = [spread_in_words(limits, measure, counts[~is_outside], sizes[~is_outside])]

    with plain_text([title, *table.headings, *(labels[row] for row in named)]):
        figure, (axes,) = panels(1, height=5.5)
        dots = {"markersize": max(5.0 - len(labels) / 300, 2.0), "alpha": 0.8, "mew": 0}
        for shown, colour in ((~is_outside, BLUE), (is_outside, ORANGE)):
            axes.plot(sizes[shown], rates[shown], "o", color=colour)[0].set(**dots)
        frame(axes, measure, limits, rates, sizes)
        axes.set(xlabel=table.headings[1], ylabel=" / ".join(table.headings))
        draw_limits(axes, limits, f"{kind} rate, {centre}")
        figure.suptitle(title, wrap=True)
        note = spread[0] if spread else "The limits allow for chance alone."
        figure.legend(
            loc="outside lower center", ncols=3, frameon=False, title=note, title_fontsize=9
        )
        figure.draw_without_rendering()  # settles the layout, in which names are then measured
        figure.set_layout_engine("none")
        write_names(axes, np.column_stack([sizes, rates]), [(row, labels[row]) for row in named])
        figure.savefig(output)

    summary = [
        f"Drew {len(labels):,} of {len(result.rows):,} rows. The {kind} rate is {centre}.",
        *spread,
        f"Outside the 99.8% limits: {len(outliers):,}.",
    ]
    lines = [
        f"{labels[row]}: {rounded(counts[row], 7)} {measure.preposition} "
        f"{rounded(sizes[row], 7)} ({measure.in_words(rates[row], gaps[row])})"
        for row in outliers
    ]
    return "\n".join([" ".join(summary), *lines])
