"""What a score on a test of reliability ρ says about the true score behind it.

The error variance is sd²·(1 - ρ). Each prior keeps a share of the observed distance from the mean,
and the posterior variance is that same share of the error variance.
"""

from math import sqrt
from typing import Annotated, NamedTuple, NoReturn

from rankstats.numerics.directives import inline
from rankstats.numerics.floats import product_or_zero
from rankstats.numerics.normal import critical_z, normal_quantile
from rankstats.numerics.order_statistics import score_moments

from .declare import Kind, Scalar, declare
from .kinds import (
    MAX_SCORE,
    MIN_SD,
    Confidence,
    GroupSize,
    Probability,
    Rank,
    Score,
    is_noise,
    one_of,
    reject,
)

T_MEAN, T_SD = 50.0, 10.0


@inline
def is_column_sd(sd: float, mean: float) -> bool:
    return 0.0 <= sd <= MAX_SCORE and (sd >= MIN_SD or is_noise(sd, mean))


def reject_column_sd(name: str, sd: float, mean: float) -> NoReturn:
    reject(name, sd, "0, or between 1e-150 and 1e+150", "")


ColumnSd = Annotated[float, Kind(is_column_sd, reject_column_sd, ("mean",))]
TrueScorePrior = Annotated[str, one_of("normal", "uniform", "kelley")]


class TrueScoreEstimate(NamedTuple):
    """An observed score, and the posterior mean, sd and interval of the true score."""

    observed: float
    mean: float
    sd: float
    lower: float
    upper: float


@declare(Scalar, cost=(78, 78), plpython=False)
def tscore(value: Score, mean: Score, sd: ColumnSd) -> float:
    """The T-score 50 + 10 (value - mean) / sd, or 50 for a constant column."""
    # So small a distance cannot show beside 50, and dividing it could underflow.
    if is_noise(sd, mean) or abs(value - mean) < 1e-170:
        return T_MEAN
    return T_MEAN + T_SD * (value - mean) / sd


@inline
def with_interval(observed: float, mean: float, sd: float, confidence: float) -> TrueScoreEstimate:
    margin = sd * critical_z(confidence, 2)
    return TrueScoreEstimate(observed, mean, sd, mean - margin, mean + margin)


@inline
def estimate(
    observed: float, reliability: float, mean: float, sd: float, prior: str, confidence: float
) -> TrueScoreEstimate:
    if prior == "uniform":
        share = 1.0
        centre = observed
    else:
        share = 1.0 / (2.0 - reliability) if prior == "normal" else abs(reliability)
        centre = mean + product_or_zero(share, observed - mean)
    return with_interval(observed, centre, sd * sqrt(share * (1.0 - reliability)), confidence)


@declare(Scalar, cost=(830, 180))
def true_score(
    observed: Score,
    reliability: Probability,
    prior: TrueScorePrior = "normal",
    confidence: Confidence = 0.95,
) -> TrueScoreEstimate:
    """What a T-score on a test of this reliability says about the true T-score."""
    return estimate(observed + 0.0, reliability, T_MEAN, T_SD, prior, confidence)  # -0 becomes 0


@declare(Scalar, name="true_score", cost=(830, 180))
def true_score_on_scale(
    observed: Score,
    reliability: Probability,
    mean: Score,
    sd: ColumnSd,
    prior: TrueScorePrior = "normal",
    confidence: Confidence = 0.95,
) -> TrueScoreEstimate:
    """What a score on a test of this reliability, mean and sd says about the true score."""
    spread = 0.0 if is_noise(sd, mean) else sd
    return estimate(observed + 0.0, reliability, mean + 0.0, spread, prior, confidence)


@declare(Scalar, cost=(870, 300))
def tscore_posterior(
    rank: Rank,
    n: GroupSize,
    reliability: Probability,
    prior: TrueScorePrior = "normal",
    confidence: Confidence = 0.95,
) -> TrueScoreEstimate:
    """What a rank on a test of this reliability says about the true T-score."""
    is_upper = rank - 1.0 > n - rank
    x = normal_quantile((n - rank + 0.5 if is_upper else rank - 0.5) / n)
    observed = T_MEAN - T_SD * x if is_upper else T_MEAN + T_SD * x
    return estimate(observed, reliability, T_MEAN, T_SD, prior, confidence)


@declare(Scalar, cost=(3700, 9400))
def rank_posterior(
    rank: Rank, n: GroupSize, reliability: Probability, confidence: Confidence = 0.95
) -> TrueScoreEstimate:
    """The true T-score behind a rank, allowing for the doubt in the rank itself."""
    lower_half, variance = score_moments(min(rank - 1.0, n - rank), n)
    expected = -lower_half if rank - 1.0 > n - rank else lower_half
    mean = T_MEAN + T_SD * product_or_zero(reliability, expected)
    sd = T_SD * sqrt(
        abs(reliability) * (product_or_zero(reliability, variance) + (1.0 - reliability))
    )
    return with_interval(T_MEAN + T_SD * expected, mean, sd, confidence)
