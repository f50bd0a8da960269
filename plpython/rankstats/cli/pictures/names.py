"""Naming some of a picture's points, where the names hide nothing."""

from collections.abc import Iterable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from .counts import Floats
from .lettering import shortened

LEADER = {"arrowstyle": "-", "color": "#555555", "linewidth": 0.5, "shrinkA": 0, "shrinkB": 3}
BACKING = {"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 0.5}
DOT_ROOM = 5.0  # in pixels, as are the offsets
# Where a name may start or end, from its dot, nearest first.
OFFSETS = sorted(
    ((side * x, y) for x in range(11, 200, 14) for side in (1, -1) for y in range(-144, 145, 9)),
    key=lambda offset: np.hypot(*offset),
)


def write_names(axes: Axes, points: Floats, names: Iterable[tuple[int, str]]) -> None:
    """Each, by its point's row, in the nearest place that is free. One with none is left out."""
    dots = axes.transData.transform(points)
    taken: list[Bbox] = []
    leaders: list[Path] = []

    def is_free(box: Bbox, leader: Path) -> bool:
        return (
            axes.bbox.count_contains(box.corners()) == 4
            and not box.count_overlaps(taken)
            and not box.padded(DOT_ROOM).count_contains(dots)
            and not any(leader.intersects_bbox(each) for each in taken)
            and not any(each.intersects_bbox(box) for each in leaders)
        )

    for row, label in names:
        name = axes.text(0, 0, shortened(label), va="center", fontsize=8, bbox=BACKING)
        name.set_in_layout(False)
        width, height = name.get_window_extent().size
        for offset in OFFSETS:
            x, y = dots[row] + offset
            left = x if offset[0] > 0 else x - width
            box = Bbox.from_bounds(left, y - height / 2, width, height).padded(1)
            leader = Path([dots[row], (x, y)])
            if is_free(box, leader):
                place = tuple(axes.transData.inverted().transform((x, y)))
                name.set(position=place, ha="left" if offset[0] > 0 else "right")
                axes.annotate("", tuple(points[row]), place, arrowprops=LEADER, in_layout=False)
                taken.append(box)
                leaders.append(leader)
                break
        else:
            name.remove()
