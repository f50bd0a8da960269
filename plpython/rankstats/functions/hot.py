"""Votes and an age in one score."""

from datetime import timedelta
from math import log10
from typing import Annotated

from .declare import Scalar, declare
from .kinds import Count
from .moments import MOMENT, lasting, unix_seconds
from .times import Moment, in_seconds

USUAL_PERIOD = timedelta(hours=12.5)

Period = Annotated[timedelta, lasting(1e-7, "a positive, finite number of seconds")]


@declare(Scalar, cost=(120, 120), plpython=False)
def hot_score(
    ups: Count, downs: Count, created_at: Annotated[Moment, MOMENT], period: Period = USUAL_PERIOD
) -> float:
    """Votes on a log scale plus age: ten times the net votes is worth one period. A time without
    a zone is read as UTC."""
    net = ups - downs
    votes = log10(max(net, 1.0)) if ups >= downs else -log10(max(-net, 1.0))
    return votes + unix_seconds(created_at) / in_seconds(period)
