"""A comparison of two rates that holds however often one looks.

Average the likelihood ratio over a normal spread of true differences. With no difference that
average is a martingale, so it ever passes 1/α with a chance of at most α (Robbins, 1970).
"""

from math import exp, log, sqrt
from typing import Annotated, NamedTuple

from rankstats.numerics.directives import inline
from rankstats.numerics.floats import FAINT, quotient_or_limit

from .declare import Scalar, declare
from .kinds import Confidence, Trials, between, out_of

# A larger lift ends tests on a few events, where a thin arm's own variance is often far too low.
USUAL_LIFT = 0.1
# Past this, so few that the normal approximation fails even with the pooled variance.
LARGEST_LIFT = 0.5


class RateDifference(NamedTuple):
    """One rate less another, with an interval and a p-value that hold at every look."""

    difference: float
    lower: float
    upper: float
    p: float


@inline
def trial_variance(successes: float, trials: float) -> float:
    """With one more success and one more failure, so that it is never 0."""
    return (successes + 1.0) * (trials - successes + 1.0) / ((trials + 2.0) * (trials + 2.0))


@declare(Scalar, cost=(310, 310), plpython=False)
def compare_rates(
    successes_a: Annotated[float, out_of("trials_a")],
    trials_a: Trials,
    successes_b: Annotated[float, out_of("trials_b")],
    trials_b: Trials,
    confidence: Confidence = 0.95,
    lift: Annotated[float, between(1e-6, 1e6)] = USUAL_LIFT,
) -> RateDifference:
    """Rate a less rate b, with an interval and a p-value that hold however often one looks."""
    if trials_a == 0.0 or trials_b == 0.0:
        return RateDifference(0.0, -1.0, 1.0, 1.0)
    rate_a = quotient_or_limit(successes_a, trials_a)
    difference = rate_a - quotient_or_limit(successes_b, trials_b) + 0.0
    size_a = max(trials_a, FAINT)
    size_b = max(trials_b, FAINT)
    variance = (
        trial_variance(successes_a, trials_a) / size_a
        + trial_variance(successes_b, trials_b) / size_b
    )
    trials = trials_a + trials_b
    rarer = min(successes_a + successes_b, (trials_a - successes_a) + (trials_b - successes_b))
    if lift > USUAL_LIFT:
        variance = max(variance, trial_variance(rarer, trials) * (1.0 / size_a + 1.0 / size_b))
    sought = min(lift, LARGEST_LIFT) * (rarer + 1.0) / (trials + 2.0)
    ratio = sought * sought / variance
    spread = variance * (1.0 + 1.0 / ratio)
    penalty = log(1.0 + ratio)
    half_width = sqrt(spread * (penalty - 2.0 * log(1.0 - confidence)))
    gap = max(abs(difference), FAINT)
    return RateDifference(
        difference,
        max(difference - half_width, -1.0),
        min(difference + half_width, 1.0),
        exp(-0.5 * max(gap * gap / spread - penalty, 0.0)),
    )
