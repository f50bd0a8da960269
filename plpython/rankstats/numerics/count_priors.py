"""Beta and gamma priors by maximum likelihood, from distinct rows that occur `weights` times.

A row is a count and one other number: failures beside successes, or exposure beside events. A gamma
prior's likelihood has the same terms as one side of a beta's. Most terms are in a single column, so
they are summed over its tally, which is far shorter.
"""

from collections.abc import Callable
from math import exp, inf, log, log1p
from typing import NamedTuple

from .directives import inline
from .floats import expit
from .gamma import digamma_remainder
from .matrices import dot
from .roots import solve_rising
from .strength import TOLERANCE, best_log_strength
from .summaries import Rows, Tally, summary_of_counts, tally

# Counts under this add only rounding error to the scores, so some row must reach it.
LEAST_COUNT = 1e-6
FULL_PRECISION = 1e-12
LOG_RANGE = 120.0  # holds the log-odds, or the log rate, of any rows

Tallies = tuple[Tally, Tally]  # of the counts, and of the others


class Likelihood(NamedTuple):
    centre: Callable[..., tuple[float, float]]  # the best one at a strength
    score: Callable[[Rows, Tallies, float, float], float]  # ∂ ln L/∂ ln(strength)


def flushed(counts: list[float]) -> list[float]:
    """Without those so small that their products would underflow."""
    if sum(1.0 for each in counts if 0.0 < each < 1e-50) == 0.0:
        return counts
    return [each if each >= 1e-50 else 0.0 for each in counts]


def total_rise(counts: list[float], weights: list[float], shape: float) -> float:
    """Σ ψ(shape + count) - ψ(shape)."""
    at_shape = digamma_remainder(shape)
    return sum(
        weight * (log1p(count / shape) + (digamma_remainder(shape + count) - at_shape))
        for count, weight in zip(counts, weights, strict=True)
    )


def total_remainder(counts: list[float], weights: list[float], shape: float) -> float:
    """The shape times what is left of `total_rise` without its logs."""
    at_shape = digamma_remainder(shape)
    return shape * sum(
        weight * (digamma_remainder(shape + count) - at_shape)
        for count, weight in zip(counts, weights, strict=True)
    )


@inline
def log_part(count: float, shape: float, kept: float, shift: float) -> float:
    """The logs in one side's score. Their parts of the first order have cancelled on paper.

    `kept` is the prior's weight in the posterior, and 1 + shift is the posterior mean over the
    prior's.
    """
    return shape * ((log1p(shift) if shift > -0.5 else log((count + shape) / shape * kept)) - shift)


def beta_centre(
    tallies: Tallies, strength: float, start: float, rise: float, tolerance: float
) -> tuple[float, float]:
    """The log-odds, and the slope of an equation for them that is close to a straight line."""

    def imbalance(log_odds: float) -> float:
        lost = total_rise(*tallies[1], strength * expit(-log_odds))
        return log(lost / total_rise(*tallies[0], strength * expit(log_odds)))

    return solve_rising(imbalance, start, rise, -LOG_RANGE, LOG_RANGE, tolerance)


def beta_score(rows: Rows, tallies: Tallies, strength: float, log_odds: float) -> float:
    wins, losses, weights = rows
    alpha = strength * expit(log_odds)
    beta = strength * expit(-log_odds)
    at_strength = digamma_remainder(strength)

    def joint_part(won: float, lost: float) -> float:
        whole = won + lost + strength
        gap = (won * beta - lost * alpha) / whole
        return (
            log_part(won, alpha, strength / whole, gap / alpha)
            + log_part(lost, beta, strength / whole, -gap / beta)
            - strength * (digamma_remainder(whole) - at_strength)
        )

    joint = sum(weights[i] * joint_part(wins[i], losses[i]) for i in range(len(wins)))
    return joint + total_remainder(*tallies[0], alpha) + total_remainder(*tallies[1], beta)


def gamma_centre(
    tallies: Tallies, strength: float, start: float, rise: float, tolerance: float
) -> tuple[float, float]:
    """As `beta_centre`, for the log of the mean rate."""
    lengths, weights = tallies[1]
    exposed = sum(weights[i] * log1p(lengths[i] / strength) for i in range(len(lengths)))

    def imbalance(log_rate: float) -> float:
        return log(exposed / total_rise(*tallies[0], strength * exp(log_rate)))

    return solve_rising(imbalance, start, rise, -LOG_RANGE, LOG_RANGE, tolerance)


def gamma_score(rows: Rows, tallies: Tallies, strength: float, log_rate: float) -> float:
    k, exposure, weights = rows
    shape = strength * exp(log_rate)

    def joint_part(events: float, length: float) -> float:
        shift = (events * strength - shape * length) / (length + strength) / shape
        return log_part(events, shape, strength / (length + strength), shift)

    joint = sum(weights[i] * joint_part(k[i], exposure[i]) for i in range(len(k)))
    return joint + total_remainder(*tallies[0], shape)


@inline
def fit(
    rows: Rows,
    summary: Rows,
    tallies: Tallies,
    centre: float,
    settled: float,
    total: float,
    likelihood: Likelihood,
) -> tuple[float, float]:
    """The strength, which is at most the `total` size, and the centre."""
    rise = 0.75
    drift = 0.0
    last = inf

    def settle_centre(of: Tallies, log_strength: float, tolerance: float) -> None:
        """Each solution starts the next, moved on as the last two suggest."""
        nonlocal centre, rise, drift, last
        move = log_strength - last if abs(log_strength - last) < 2.0 else 0.0
        before = centre
        start = centre + drift * move
        centre, rise = likelihood.centre(of, exp(log_strength), start, rise, tolerance)
        drift = (centre - before) / move if abs(move) > 1e-3 else drift
        last = log_strength

    def slope(of: Rows, tallied: Tallies, log_strength: float, tolerance: float) -> float:
        in_sds = tolerance / (1.0 + exp(0.5 * log_strength))
        settle_centre(tallied, log_strength, max(in_sds, FULL_PRECISION))
        return likelihood.score(of, tallied, exp(log_strength), centre)

    counts, others, weights = summary

    def rough_slope(log_strength: float) -> float:
        """While the strength is still moving, the centre need not be exact."""
        tolerance = 0.01 * min(abs(log_strength - last), 1.0)
        return slope(summary, ((counts, weights), (others, weights)), log_strength, tolerance)

    peak = best_log_strength(
        rough_slope,
        lambda x: slope(rows, tallies, x, TOLERANCE),
        settled - 60.0,
        settled,
        log(total),
    )
    settle_centre(tallies, peak, FULL_PRECISION)
    return total if peak == log(total) else exp(peak), centre


def fit_beta(rows: Rows) -> tuple[float, float]:
    summary = summary_of_counts(rows)
    wins, losses = tally(rows[0], rows[2]), tally(rows[1], rows[2])
    won, lost = dot(*wins), dot(*losses)
    likelihood = Likelihood(beta_centre, beta_score)
    strength, log_odds = fit(
        rows, summary, (wins, losses), log(won / lost), -1.0, won + lost, likelihood
    )
    return strength * expit(log_odds), strength * expit(-log_odds)


def fit_gamma(rows: Rows) -> tuple[float, float]:
    summary = summary_of_counts(rows)
    events, exposures = tally(rows[0], rows[2]), (rows[1], rows[2])
    total = dot(*exposures)
    # A prior weaker than this is worth less than one event to a typical row.
    k, lengths, weights = summary
    rates = sum(weights[i] * (k[i] + 1.0) / lengths[i] for i in range(len(k)) if lengths[i] > 0.0)
    settled = log(sum(each for each in weights) / rates) - 1.0
    pooled = dot(*events) / total
    likelihood = Likelihood(gamma_centre, gamma_score)
    strength, log_rate = fit(
        rows, summary, (events, exposures), log(pooled), settled, total, likelihood
    )
    return strength * exp(log_rate), strength
