"""The look that the pictures share."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

BLUE, ORANGE, GREEN, PINK = "#0072B2", "#D55E00", "#009E73", "#CC79A7"  # colour-blind safe
GREY = "#BBBBBB"


def panels(count: int, height: float = 4.2, width: float = 4.0) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(3.5 + width * count, height), dpi=120, layout="constrained")
    axes = [figure.add_subplot(1, count, index + 1) for index in range(count)]
    for each in axes:
        each.spines[["top", "right"]].set_visible(False)
    return figure, axes
