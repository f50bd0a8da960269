"""A funnel plot: each rate against its trials, within the limits that chance allows."""

from math import fsum, sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import EngFormatter, NullFormatter, PercentFormatter
from matplotlib.transforms import Bbox
from scipy.optimize import brentq

from rankstats.cli.plot_query import Table
from rankstats.errors import RankstatsError
from rankstats.functions.beta import beta_cdf

from .canvas import BLUE, ORANGE, panels
from .lettering import plain_text, shortened

OUTLIER_TAIL = 0.001
LIMITS = {"95% limits": (0.025, ":"), "99.8% limits": (OUTLIER_TAIL, "--")}
MOST_TRIALS = 2.0**53
MOST_NAMES = 15
LEADER = {"arrowstyle": "-", "linewidth": 0.5, "shrinkA": 0, "shrinkB": 1}
# Where a name may go, in points from its dot, nearest first. y is away from the pooled rate.
OFFSETS = [(x, y) for y in range(0, 84, 12) for x in (7, -7)]


class Record(NamedTuple):
    label: str
    successes: float
    trials: float

    @property
    def rate(self) -> float:
        return self.successes / self.trials


def records_of(table: Table) -> list[Record]:
    records = [Record(label, *row) for label, row in zip(table.labels, table.numbers, strict=True)]
    for label, successes, trials in records:
        if not 0 <= successes <= trials <= MOST_TRIALS:
            raise RankstatsError(
                f'"{label}" has {successes:g} successes in {trials:g} trials, '
                "but needs 0 ≤ successes ≤ trials ≤ 2^53"
            )
    if not any(record.trials for record in records):
        raise RankstatsError("no row has any trials")
    return [record for record in records if record.trials]


def at_least(k: float, n: float, p: float) -> float:
    """The binomial tail, made smooth between whole counts so that the limits are curves."""
    return beta_cdf(p, k, n - k + 1.0) if k > 1e-100 else 1.0


def upper_limit(n: float, p: float, tail: float) -> float:
    """The rate that chance reaches with probability `tail`, or 1 if none is so unlikely."""
    if at_least(n, n, p) >= tail:
        return 1.0
    return brentq(lambda k: at_least(k, n, p) - tail, 0.0, n, xtol=1e-4, maxiter=500) / n


def outliers_among(records: list[Record], pooled: float) -> list[Record]:
    """The most surprising first."""
    outliers = [
        Record(label, k, n)
        for label, k, n in records
        if min(at_least(k, n, pooled), at_least(n - k, n, 1.0 - pooled)) < OUTLIER_TAIL
    ]
    return sorted(outliers, key=lambda record: -abs(record.rate - pooled) * sqrt(record.trials))


def draw_limits(axes: Axes, pooled: float) -> None:
    sizes = np.geomspace(*axes.get_xlim(), 80).tolist()
    axes.axhline(pooled, color="black", linewidth=1, label=f"pooled rate, {100 * pooled:.3g}%")
    for label, (tail, style) in LIMITS.items():
        uppers = [upper_limit(n, pooled, tail) for n in sizes]
        lowers = [1.0 - upper_limit(n, 1.0 - pooled, tail) for n in sizes]
        axes.plot(sizes, uppers, style, color="#555555", linewidth=1, label=label)
        axes.plot(sizes, lowers, style, color="#555555", linewidth=1)


def write_names(axes: Axes, records: list[Record], pooled: float) -> None:
    """Each in the first place that is free. One that finds none is only printed."""
    spots = {record: (record.trials, record.rate) for record in records}
    taken = [Bbox([at, at]).padded(4) for at in map(axes.transData.transform, spots.values())]
    for record, spot in spots.items():
        for x, outward in OFFSETS:
            y = outward if record.rate > pooled else -outward
            name = axes.annotate(
                shortened(record.label),
                spot,
                (x, y),
                textcoords="offset points",
                ha="left" if x > 0 else "right",
                va="center",
                fontsize=8,
                bbox={"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 0.5},
                in_layout=False,
            )
            box = name.get_window_extent()
            if not box.count_overlaps(taken) and axes.bbox.count_contains(box.corners()) == 4:
                taken.append(box.padded(1))
                axes.annotate("", spot, (x, y), textcoords="offset points", arrowprops=LEADER)
                break
            name.remove()


def draw_funnel(table: Table, title: str, output: Path) -> str:
    records = records_of(table)
    trials, rates = [each.trials for each in records], [each.rate for each in records]
    pooled = fsum(record.successes for record in records) / fsum(trials)
    outliers = outliers_among(records, pooled)
    named = outliers[:MOST_NAMES]
    with plain_text([title, *table.headings, *(record.label for record in named)]):
        figure, (axes,) = panels(1, height=5.5)
        size = max(5.0 - len(records) / 300, 2.0)
        for shown, colour in ((set(records) - set(outliers), BLUE), (outliers, ORANGE)):
            points = [each.trials for each in shown], [each.rate for each in shown]
            axes.plot(*points, "o", color=colour, markersize=size, alpha=0.8, markeredgewidth=0)
        # The limits at the largest row stay in view, however alike the rates are.
        reach = upper_limit(max(trials), pooled, OUTLIER_TAIL) - pooled
        low, high = max(min(*rates, pooled - reach), 0.0), max(*rates, pooled + reach)
        margin = 0.08 * (high - low) or 0.01
        axes.set(xlim=(min(trials) / 1.3, max(trials) * 1.3), ylim=(low - margin, high + margin))
        if max(trials) > 30 * min(trials):
            axes.set_xscale("log")
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.yaxis.set_major_formatter(PercentFormatter(1.0))
        axes.set(xlabel=table.headings[2], ylabel="{1} / {2}".format(*table.headings))
        draw_limits(axes, pooled)
        figure.suptitle(title, wrap=True)
        figure.legend(loc="outside lower center", ncols=3, frameon=False)
        figure.draw_without_rendering()  # settles the layout, in which names are then measured
        write_names(axes, named, pooled)
        figure.savefig(output)
    summary = (
        f"Drew {len(records):,} of {len(table.labels) + table.left_out:,} rows. The pooled rate is "
        f"{100 * pooled:.3g}%. Outside the 99.8% limits: {len(outliers):,}."
    )
    lines = [
        f"{each.label}: {each.successes:,.15g} of {each.trials:,.15g} ({100 * each.rate:.3g}%)"
        for each in outliers
    ]
    return "\n".join([summary, *lines])
