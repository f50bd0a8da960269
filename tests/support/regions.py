"""What a specification in tests/specs/ is made of.

The tests hold every region to its limit, and `make accuracy` tabulates them all.
"""

import math
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import pytest

SMALLEST = sys.float_info.min


def flat(value):
    """The numbers in a number, an array, or some rows."""
    if isinstance(value, list | tuple):
        return [number for member in value for number in flat(member)]
    return [value]


def close_to(value, **tolerance):
    """pytest.approx for the numbers in `value`, among which a NULL equals only a NULL."""
    return [x if x is None else pytest.approx(x, **tolerance) for x in flat(value)]


def fields(names, call):
    """Several fields of a composite result, as one expression."""
    return f"(SELECT ARRAY[{names}] FROM {call})"


@dataclass(frozen=True, eq=False)
class Region:
    """Inputs on which a scalar function must stay within `limit` of `truth`."""

    title: str  # the function's name, and after a comma any method or field
    inputs: str
    call: str  # an expression in a, b, c and so on, which are the members of a sample
    sample: Callable
    truth: Callable
    limit: float
    scipy: Callable | None = None
    textbook: Callable | None = None
    floor: float = SMALLEST  # errors are relative to the larger of this and the true value
    size: int = 300

    def __str__(self):
        return f"{self.title}: {self.inputs}"

    @property
    def function(self):
        return self.title.partition(",")[0]

    def draw(self, times=1):
        rng = random.Random(f"{self.title} {self.inputs}")
        return [self.sample(rng) for _ in range(self.size * times)]

    def results(self, database, inputs):
        return database.map(self.call, inputs)

    def error(self, result, truth):
        """The largest among the numbers of one result."""
        return max(self.gap(*pair) for pair in zip(flat(result), flat(truth), strict=True))

    def gap(self, value, truth):
        if value == truth:
            return 0.0
        if None in (value, truth) or not math.isfinite(value):
            return math.inf
        return float(abs(value - truth) / max(abs(truth), self.floor))

    def peak(self, results, truths):
        return max(self.error(*pair) for pair in zip(results, truths, strict=True))


class TableRegion(Region):
    """The same for work on whole columns: `call` is a query, and a sample its parameters."""

    def results(self, database, inputs):
        return [database.rows(self.call, parameters) for parameters in inputs]


@cache
def cases(region, times=1):
    """The region's inputs and their true values, worked out once for all editions."""
    inputs = region.draw(times)
    return inputs, [region.truth(*each) for each in inputs]
