"""Events per exposure: goals a game, faults a month, observed over expected."""

from math import inf
from typing import Annotated, NamedTuple, NoReturn

from rankstats.errors import BadInputError
from rankstats.numerics.count_priors import LEAST_COUNT, fit_gamma, flushed
from rankstats.numerics.directives import inline
from rankstats.numerics.floats import MAX_COUNT
from rankstats.numerics.quantiles import gamma_quantile, gamma_upper_quantile

from .declare import Kind, Prior, Scalar, declare
from .kinds import (
    MIN_SHAPE,
    Confidence,
    Shape,
    Sides,
    between,
    check_range,
    reject,
    zero_or_between,
)
from .rates import RateEstimate
from .votes import RateInterval


@inline
def is_possible(events: float, exposure: float) -> bool:
    return 0.0 <= events <= MAX_COUNT and (exposure > 0.0 or events == 0.0)


def reject_events(name: str, events: float, exposure: float) -> NoReturn:
    check_range(name, events, 0.0, MAX_COUNT)
    reject(name, events, "0 when exposure is 0", "")


Events = Annotated[float, Kind(is_possible, reject_events, ("exposure",))]
Exposure = Annotated[float, zero_or_between(1e-30, 1e30)]
PriorRate = Annotated[float, between(MIN_SHAPE, 1e40)]  # which holds any total exposure


class EventCounts(NamedTuple):
    """One row of input to gamma_prior."""

    events: float
    exposure: float


class GammaShape(NamedTuple):
    """The parameters of a gamma distribution."""

    shape: float
    rate: float


@declare(Scalar, cost=(4100, 5400))
def poisson_interval(
    events: Events, exposure: Exposure, confidence: Confidence = 0.95, sides: Sides = 2
) -> RateInterval:
    """Garwood's exact interval for a rate of events per exposure."""
    if exposure == 0.0:
        return RateInterval(0.0, inf)
    tail = (1.0 - confidence) / sides
    lower = gamma_quantile(events, exposure, tail) if events >= MIN_SHAPE else 0.0
    return RateInterval(lower, max(lower, gamma_upper_quantile(events + 1.0, exposure, tail)))


@declare(Prior, cost=(500000, 5000000), rows=EventCounts, parameter="counts")
def gamma_prior(
    events: list[Events], exposure: list[Exposure], occurrences: list[float]
) -> GammaShape | None:
    """Use as gamma_prior((events, exposure)): the gamma prior that fits these rows best."""
    if sum(1.0 for each in events if each >= LEAST_COUNT) == 0.0:
        if sum(each for each in events) == 0.0:
            return None
        raise BadInputError("in some row, events must reach 1e-06")
    return GammaShape(*fit_gamma((flushed(events), exposure, occurrences)))


@declare(Scalar, cost=(4400, 5600))
def gamma_posterior(
    events: Events,
    exposure: Exposure,
    prior_shape: Shape,
    prior_rate: PriorRate,
    confidence: Confidence = 0.95,
    sides: Sides = 2,
) -> RateEstimate:
    """The posterior mean and interval of a rate of events, under a gamma prior."""
    shape = prior_shape + events
    rate = prior_rate + exposure
    tail = (1.0 - confidence) / sides
    lower = gamma_quantile(shape, rate, tail)
    return RateEstimate(shape / rate, lower, max(lower, gamma_upper_quantile(shape, rate, tail)))
