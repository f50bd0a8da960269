"""What a T-score on a test of reliability ρ says about the true score behind it.

The error variance is 100(1 - ρ). Each prior keeps a share of the observed distance from 50, and
the posterior variance is that same share of the error variance.
"""

from math import sqrt

from .checks import MAX_SCORE, check_level, check_range, check_rank, choose
from .host import inline
from .normal import critical_z
from .primitives import normal_quantile, times

PRIORS = ("normal", "uniform", "kelley")

TrueScoreEstimate = tuple[float, float, float, float, float]


@inline
def estimate_true_score(
    function: str, observed: float, reliability: float, prior: str, confidence: float
) -> TrueScoreEstimate:
    check_range(function, "reliability", reliability, 0.0, 1.0)
    check_level(function, confidence, 2)
    chosen = choose(function, "prior", prior, PRIORS)
    if chosen == "uniform":
        share = 1.0
        mean = observed
    else:
        share = 1.0 / (2.0 - reliability) if chosen == "normal" else abs(reliability)
        mean = 50.0 + times(share, observed - 50.0)
    sd = 10.0 * sqrt(share * (1.0 - reliability))
    margin = sd * critical_z(confidence, 2)
    return observed, mean, sd, mean - margin, mean + margin


def true_score(
    observed: float, reliability: float, prior: str, confidence: float
) -> TrueScoreEstimate:
    check_range("true_score", "observed", observed, -MAX_SCORE, MAX_SCORE)
    observed += 0.0  # turns -0 into 0
    return estimate_true_score("true_score", observed, reliability, prior, confidence)


def tscore_posterior(
    rank: float, n: float, reliability: float, prior: str, confidence: float
) -> TrueScoreEstimate:
    check_rank("tscore_posterior", rank, n)
    if rank - 1.0 > n - rank:
        observed = 50.0 - 10.0 * normal_quantile((n - rank + 0.5) / n)
    else:
        observed = 50.0 + 10.0 * normal_quantile((rank - 0.5) / n)
    return estimate_true_score("tscore_posterior", observed, reliability, prior, confidence)
