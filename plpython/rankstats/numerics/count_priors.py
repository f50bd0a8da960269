"""Beta and gamma priors by maximum likelihood, from distinct rows that occur `weights` times.

A gamma prior's likelihood has the same terms as one side of a beta's: the successes.
"""

from collections.abc import Callable
from math import exp, inf, log, log1p
from typing import NamedTuple

from .columns import run_numbers, run_starts, sort_order, sums_by_group
from .directives import inline
from .floats import expit
from .gamma import digamma_remainder
from .roots import solve_rising
from .strength import best_log_strength, sample_of

# Counts under this add only rounding error to the scores, so some row must reach it.
LEAST_COUNT = 1e-6
FULL_PRECISION = 1e-12
LOG_RANGE = 120.0  # holds the log-odds, or the log rate, of any rows
MOST_ROWS_TALLIED = 2_000_000

Tally = tuple[list[float], list[float]]  # values, and their weights
Rows = tuple[list[float], list[float], list[float]]  # counts, their sizes, and weights


class Likelihood(NamedTuple):
    """The centre's equation is in sums over single columns, which have few distinct values."""

    tallies: Callable[[Rows], tuple[Tally, Tally]]
    fixed_part: Callable[[Tally, float], float]  # of the imbalance, whatever the centre
    imbalance: Callable[[tuple[Tally, Tally], float, float, float], float]
    score: Callable[[list[float], list[float], list[float], float, float], float]


@inline
def flushed(counts: list[float]) -> list[float]:
    """Without those so small that their products would underflow."""
    if sum(1.0 for each in counts if 0.0 < each < 1e-50) == 0.0:
        return counts
    return [each if each >= 1e-50 else 0.0 for each in counts]


@inline
def side_score(count: float, shape: float, at_shape: float, kept: float, shift: float) -> float:
    """One side's part in ∂ ln L/∂ ln(strength).

    `kept` is the prior's weight in the posterior, and 1 + shift is the posterior mean over the
    prior's. The parts of the first order in the shift have cancelled on paper.
    """
    log_ratio = log1p(shift) if shift > -0.5 else log((count + shape) / shape * kept)
    return shape * (log_ratio - shift + (digamma_remainder(count + shape) - at_shape))


@inline
def tally(column: list[float], weights: list[float]) -> Tally:
    """The distinct values and their total weights, unless memory is too short to sort them."""
    if len(column) > MOST_ROWS_TALLIED:
        return column, weights
    order = sort_order(column)
    ordered = [column[row] for row in order]
    starts = run_starts(ordered)
    runs = [int(run) for run in run_numbers(starts, len(order))]
    totals = sums_by_group(runs, [weights[row] for row in order], len(starts))
    return [ordered[i] for i in starts], totals


def total_rise(counts: list[float], weights: list[float], shape: float) -> float:
    """Σ ψ(shape + count) - ψ(shape)."""
    at_shape = digamma_remainder(shape)
    return sum(
        weight * (log1p(count / shape) + (digamma_remainder(shape + count) - at_shape))
        for count, weight in zip(counts, weights, strict=True)
    )


@inline
def beta_tallies(rows: Rows) -> tuple[Tally, Tally]:
    k, n, weights = rows
    return tally(k, weights), tally([n[i] - k[i] for i in range(len(k))], weights)


@inline
def beta_imbalance(
    tallies: tuple[Tally, Tally], _: float, strength: float, log_odds: float
) -> float:
    """0 at the best centre, and close to a straight line in it."""
    wins, losses = tallies
    alpha = strength * expit(log_odds)
    return log(total_rise(*losses, strength * expit(-log_odds)) / total_rise(*wins, alpha))


def beta_strength_score(
    k: list[float], n: list[float], weights: list[float], strength: float, log_odds: float
) -> float:
    alpha = strength * expit(log_odds)
    beta = strength * expit(-log_odds)
    at_alpha = digamma_remainder(alpha)
    at_beta = digamma_remainder(beta)
    at_strength = digamma_remainder(strength)

    def score(wins: float, trials: float) -> float:
        losses = trials - wins
        kept = strength / (trials + strength)
        gap = (wins * beta - losses * alpha) / (trials + strength)
        return (
            side_score(wins, alpha, at_alpha, kept, gap / alpha)
            + side_score(losses, beta, at_beta, kept, -gap / beta)
            - strength * (digamma_remainder(trials + strength) - at_strength)
        )

    return sum(weights[i] * score(k[i], n[i]) for i in range(len(k)))


@inline
def gamma_tallies(rows: Rows) -> tuple[Tally, Tally]:
    k, exposure, weights = rows
    return tally(k, weights), (exposure, weights)


@inline
def total_exposed(exposures: Tally, strength: float) -> float:
    lengths, weights = exposures
    return sum(weights[i] * log1p(lengths[i] / strength) for i in range(len(lengths)))


@inline
def gamma_imbalance(
    tallies: tuple[Tally, Tally], exposed: float, strength: float, log_rate: float
) -> float:
    return log(exposed / total_rise(*tallies[0], strength * exp(log_rate)))


def gamma_strength_score(
    k: list[float], exposure: list[float], weights: list[float], strength: float, log_rate: float
) -> float:
    shape = strength * exp(log_rate)
    at_shape = digamma_remainder(shape)

    def score(events: float, length: float) -> float:
        shift = (events * strength - shape * length) / (length + strength) / shape
        return side_score(events, shape, at_shape, strength / (length + strength), shift)

    return sum(weights[i] * score(k[i], exposure[i]) for i in range(len(k)))


@inline
def fit(
    rows: Rows,
    is_telling: Callable[[int], bool],
    centre: float,
    settled: float,
    likelihood: Likelihood,
) -> tuple[float, float]:
    """The strength, which is at most the total size, and the centre."""
    counts, sizes, weights = rows
    chosen, sample_weights = sample_of(weights, is_telling)
    sample = [counts[i] for i in chosen], [sizes[i] for i in chosen], sample_weights

    sample_tallies, tallies = likelihood.tallies(sample), likelihood.tallies(rows)
    rise = 0.75
    drift = 0.0
    last = inf

    def settle_centre(of: tuple[Tally, Tally], log_strength: float, tolerance: float) -> None:
        """Each solution starts the next, moved on as the last two suggest."""
        nonlocal centre, rise, drift, last
        move = log_strength - last if abs(log_strength - last) < 2.0 else 0.0
        before = centre
        fixed_part = likelihood.fixed_part(of[1], exp(log_strength))
        centre, rise = solve_rising(
            lambda x: likelihood.imbalance(of, fixed_part, exp(log_strength), x),
            centre + drift * move,
            rise,
            -LOG_RANGE,
            LOG_RANGE,
            tolerance,
        )
        drift = (centre - before) / move if abs(move) > 1e-6 else drift
        last = log_strength

    def slope(of: Rows, tallied: tuple[Tally, Tally], log_strength: float) -> float:
        # While the strength is still moving, the centre need not be exact.
        needed = 0.01 * min(abs(log_strength - last), 1.0) / (1.0 + exp(0.5 * log_strength))
        settle_centre(tallied, log_strength, max(needed, FULL_PRECISION))
        return likelihood.score(*of, exp(log_strength), centre)

    total = sum(weights[i] * sizes[i] for i in range(len(sizes)))
    peak = best_log_strength(
        lambda x: slope(sample, sample_tallies, x),
        lambda x: slope(rows, tallies, x),
        settled - 60.0,
        settled,
        log(total),
    )
    settle_centre(tallies, peak, FULL_PRECISION)
    return total if peak == log(total) else exp(peak), centre


@inline
def fit_beta(rows: Rows) -> tuple[float, float]:
    k, n, weights = rows
    wins = sum(weights[i] * k[i] for i in range(len(k)))
    losses = sum(weights[i] * (n[i] - k[i]) for i in range(len(k)))
    strength, log_odds = fit(
        rows,
        lambda i: min(k[i], n[i] - k[i]) >= LEAST_COUNT,
        log(wins / losses),
        -1.0,
        Likelihood(
            beta_tallies, lambda _tally, _strength: 0.0, beta_imbalance, beta_strength_score
        ),
    )
    return strength * expit(log_odds), strength * expit(-log_odds)


@inline
def fit_gamma(rows: Rows) -> tuple[float, float]:
    k, exposure, weights = rows
    size = len(k)
    events = sum(weights[i] * k[i] for i in range(size))
    pooled = events / sum(weights[i] * exposure[i] for i in range(size))
    # A prior weaker than this is worth less than one event to a typical row.
    rates = sum((k[i] + 1.0) / exposure[i] for i in range(size) if exposure[i] > 0.0)
    strength, log_rate = fit(
        rows,
        lambda i: k[i] >= LEAST_COUNT,
        log(pooled),
        log(size / rates) - 1.0,
        Likelihood(gamma_tallies, total_exposed, gamma_imbalance, gamma_strength_score),
    )
    return strength * exp(log_rate), strength
