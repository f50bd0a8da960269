"""The two kinds of row that a funnel takes: how each is checked, and how it is put in words."""

from collections.abc import Callable
from dataclasses import dataclass

from rankstats.functions.kinds import check_range, settle_successes
from rankstats.numerics.floats import LEAST_SIZE, MAX_COUNT

from .counts import Events, Family, Rates
from .lettering import rounded

MOST_EXPOSURE = 1e30


@dataclass(frozen=True)
class Measure:
    family: Family
    roles: tuple[str, str]
    checked: Callable[[float, float], float]  # the count, given it and its size
    preposition: str
    scale: float
    unit: str

    def in_words(self, rate: float, gap: float = 0.0) -> str:
        """With enough digits to show this gap, and to keep a rate under 100% from reading so."""
        gaps = (self.scale * gap, self.scale * max(1.0 - rate, 0.0) if self.unit else 0.0)
        return rounded(self.scale * rate, 3, *gaps) + self.unit


def checked_successes(successes: float, trials: float) -> float:
    if trials != 0.0:
        check_range("trials", trials, LEAST_SIZE, MAX_COUNT)
    if 0.0 <= successes <= trials:
        return successes
    return settle_successes("successes", successes, "trials", trials)


def checked_events(events: float, exposure: float) -> float:
    check_range("events", events, 0.0, MAX_COUNT)
    if events != 0.0 or exposure != 0.0:
        check_range("exposure", exposure, LEAST_SIZE, MOST_EXPOSURE)
    return events


RATES = Measure(Rates(), ("successes", "trials"), checked_successes, "of", 100.0, "%")
EVENTS = Measure(Events(), ("events", "exposure"), checked_events, "in", 1.0, "")
