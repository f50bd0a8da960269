"""What a study in tests/calibration/ is made of.

`make calibration` runs every cell in full and tabulates it. The tests run a quick part.
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

ALLOWED_ERRORS = 3  # a figure may miss its bound by this many of its simulation's standard errors


@dataclass(frozen=True)
class Figure:
    mean: float
    se: float

    @classmethod
    def of(cls, runs):
        """Runs are independent, though the rows within one are not. NaN is a run with no answer."""
        values = np.asarray(runs, float)
        values = values[~np.isnan(values)]
        return cls(values.mean(), values.std(ddof=1) / np.sqrt(len(values)))


def misses_of(label, figures, floors, ceilings):
    bounds = [(1, *each) for each in floors.items()] + [(-1, *each) for each in ceilings.items()]
    return [
        f"{label}: {column} is {figures[column].mean:.3f}, against {bound}"
        for sign, column, bound in bounds
        if not sign * (figures[column].mean - bound) >= -ALLOWED_ERRORS * figures[column].se
    ]


@dataclass(frozen=True, eq=False)
class Cell:
    """One row of a study's table."""

    label: str
    simulate: Callable  # (database, numpy generator, runs) -> {column: one number for each run}
    runs: int
    floors: dict = field(default_factory=dict)  # by column
    ceilings: dict = field(default_factory=dict)
    quick_runs: int = 0  # in the tests, which skip it if 0

    def __str__(self):
        return self.label

    def figures(self, database, runs):
        generator = np.random.default_rng(zlib.crc32(self.label.encode()))
        results = self.simulate(database, generator, runs)
        return {column: Figure.of(values) for column, values in results.items()}

    def misses(self, figures):
        return misses_of(self.label, figures, self.floors, self.ceilings)


@dataclass(frozen=True)
class Study:
    """One table of the page. A column is shown as a percentage unless its name has a × in it."""

    title: str
    about: str  # Markdown: what is simulated, and what the columns mean
    cells: list
    mean_floors: dict = field(default_factory=dict)  # for the mean of a column over the cells
