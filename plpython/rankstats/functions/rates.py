"""Many rates of one kind: a fitted beta prior, and what it says of each rate."""

from typing import Annotated, NamedTuple

from rankstats.errors import BadInputError
from rankstats.numerics.best_rate import Posterior, chances_of_best, exceedance
from rankstats.numerics.count_priors import LEAST_COUNT, fit_beta, flushed
from rankstats.numerics.quantiles import beta_bounds

from .declare import Prior, Scalar, Table, declare
from .kinds import Confidence, Ids, Shape, Sides, Successes, Trials, check_range, out_of

MAX_RIVALS = 1000.0


class TrialCounts(NamedTuple):
    """One row of input to beta_prior."""

    successes: float
    trials: float


class BetaShape(NamedTuple):
    """The parameters of a beta distribution."""

    alpha: float
    beta: float


class RateEstimate(NamedTuple):
    """The posterior mean and credible interval of a rate."""

    mean: float
    lower: float
    upper: float


class Chances(NamedTuple):
    probability: list[float]


@declare(Prior, cost=(500000, 5000000), rows=TrialCounts, parameter="counts")
def beta_prior(
    successes: list[Successes], trials: list[Trials], occurrences: list[float]
) -> BetaShape | None:
    """Use as beta_prior((successes, trials)): the beta prior that fits these rows best."""
    size = len(trials)
    if (
        sum(1.0 for i in range(size) if min(successes[i], trials[i] - successes[i]) >= LEAST_COUNT)
        == 0.0
    ):
        if sum(1.0 for i in range(size) if 0.0 < successes[i] < trials[i]) == 0.0:
            return None
        raise BadInputError("in some row, successes and failures must both reach 1e-06")
    failures = [trials[i] - successes[i] for i in range(size)]
    return BetaShape(*fit_beta((flushed(successes), flushed(failures), occurrences)))


@declare(Scalar, cost=(4200, 5300))
def beta_posterior(
    successes: Successes,
    trials: Trials,
    prior_alpha: Shape,
    prior_beta: Shape,
    confidence: Confidence = 0.95,
    sides: Sides = 2,
) -> RateEstimate:
    """The posterior mean and interval of a rate, under a beta prior."""
    a = prior_alpha + successes
    b = prior_beta + (trials - successes)
    return RateEstimate(a / (a + b), *beta_bounds(a, b, (1.0 - confidence) / sides))


@declare(Scalar, cost=(28000, 41000))
def prob_better(
    successes_a: Annotated[float, out_of("trials_a")],
    trials_a: Trials,
    successes_b: Annotated[float, out_of("trials_b")],
    trials_b: Trials,
    prior_alpha: Shape,
    prior_beta: Shape,
) -> float:
    """The posterior probability that rate a exceeds rate b, under one beta prior."""
    if successes_a == successes_b and trials_a == trials_b:
        return 0.5
    return exceedance(
        Posterior(successes_a, trials_a - successes_a, prior_alpha, prior_beta),
        Posterior(successes_b, trials_b - successes_b, prior_alpha, prior_beta),
    )


@declare(Table, cost=(500000, 500000))
def prob_best(
    ids: Ids,
    successes: list[Successes],
    trials: list[Trials],
    prior_alpha: Shape,
    prior_beta: Shape,
) -> Chances:
    """The posterior probability that each rate is the highest, under one beta prior."""
    check_range("the number of rows", len(trials), 0.0, MAX_RIVALS)
    if len(trials) == 0:
        return Chances([])
    failures = [n - k for k, n in zip(successes, trials, strict=True)]
    return Chances(chances_of_best(successes, failures, prior_alpha, prior_beta))
