"""Beta and gamma priors by maximum likelihood, from distinct rows that occur `weights` times.

A gamma prior's likelihood has the same terms as one side of a beta's: the successes.
"""

from collections.abc import Callable
from math import exp, inf, log, log1p

from .directives import inline
from .floats import expit
from .gamma import digamma_remainder
from .roots import FULL_PRECISION, solve_rising
from .strength import best_log_strength, sample_of

# Counts under this add only rounding error to the scores, so some row must reach it.
LEAST_COUNT = 1e-6
LOG_RANGE = 120.0  # holds the log-odds, or the log rate, of any rows


@inline
def flushed(counts: list[float]) -> list[float]:
    """Without those so small that their products would underflow."""
    if sum(1.0 for each in counts if 0.0 < each < 1e-50) == 0.0:
        return counts
    return [each if each >= 1e-50 else 0.0 for each in counts]


@inline
def digamma_rise(count: float, shape: float, at_shape: float) -> float:
    """ψ(shape + count) - ψ(shape), given the remainder at the shape."""
    return log1p(count / shape) + (digamma_remainder(shape + count) - at_shape)


@inline
def side_score(count: float, shape: float, at_shape: float, kept: float, shift: float) -> float:
    """One side's part in ∂ ln L/∂ ln(strength).

    `kept` is the prior's weight in the posterior, and 1 + shift is the posterior mean over the
    prior's. The parts of the first order in the shift have cancelled on paper.
    """
    log_ratio = log1p(shift) if shift > -0.5 else log((count + shape) / shape * kept)
    return shape * (log_ratio - shift + (digamma_remainder(count + shape) - at_shape))


def beta_imbalance(
    k: list[float], n: list[float], weights: list[float], strength: float, log_odds: float
) -> float:
    """0 at the best centre, and close to a straight line in it."""
    alpha = strength * expit(log_odds)
    beta = strength * expit(-log_odds)
    at_alpha = digamma_remainder(alpha)
    at_beta = digamma_remainder(beta)
    wins = sum(weights[i] * digamma_rise(k[i], alpha, at_alpha) for i in range(len(k)))
    losses = sum(weights[i] * digamma_rise(n[i] - k[i], beta, at_beta) for i in range(len(k)))
    return log(losses / wins)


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


def gamma_imbalance(
    k: list[float], exposure: list[float], weights: list[float], strength: float, log_rate: float
) -> float:
    shape = strength * exp(log_rate)
    at_shape = digamma_remainder(shape)
    exposed = sum(weights[i] * log1p(exposure[i] / strength) for i in range(len(k)))
    seen = sum(weights[i] * digamma_rise(k[i], shape, at_shape) for i in range(len(k)))
    return log(exposed / seen)


def gamma_strength_score(
    k: list[float], exposure: list[float], weights: list[float], strength: float, log_rate: float
) -> float:
    shape = strength * exp(log_rate)
    at_shape = digamma_remainder(shape)

    def score(events: float, length: float) -> float:
        shift = (events * strength - shape * length) / (length + strength) / shape
        return side_score(events, shape, at_shape, strength / (length + strength), shift)

    return sum(weights[i] * score(k[i], exposure[i]) for i in range(len(k)))


Rows = tuple[list[float], list[float], list[float]]  # counts, their sizes, and weights
Part = Callable[[list[float], list[float], list[float], float, float], float]


@inline
def fit(
    rows: Rows,
    is_telling: Callable[[int], bool],
    centre: float,
    settled: float,
    imbalance: Part,
    score: Part,
) -> tuple[float, float]:
    """The strength, which is at most the total size, and the centre."""
    counts, sizes, weights = rows
    chosen, sample_weights = sample_of(weights, is_telling)
    sample = [counts[i] for i in chosen], [sizes[i] for i in chosen], sample_weights

    rise = 0.75
    drift = 0.0
    last = inf

    def settle_centre(of: Rows, log_strength: float) -> None:
        """Each solution starts the next, moved on as the last two suggest.

        It is only as precise as the strength's last move calls for.
        """
        nonlocal centre, rise, drift, last
        move = log_strength - last if abs(log_strength - last) < 2.0 else 0.0
        before = centre
        centre, rise = solve_rising(
            lambda x: imbalance(*of, exp(log_strength), x),
            centre + drift * move,
            rise,
            -LOG_RANGE,
            LOG_RANGE,
            max(
                1e-2 * min(abs(log_strength - last), 1.0) / (1.0 + exp(0.5 * log_strength)),
                FULL_PRECISION,
            ),
        )
        drift = (centre - before) / move if abs(move) > 1e-6 else drift
        last = log_strength

    def slope(of: Rows, log_strength: float) -> float:
        settle_centre(of, log_strength)
        return score(*of, exp(log_strength), centre)

    total = sum(weights[i] * sizes[i] for i in range(len(sizes)))
    peak = best_log_strength(
        lambda x: slope(sample, x), lambda x: slope(rows, x), settled - 60.0, settled, log(total)
    )
    settle_centre(rows, peak)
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
        beta_imbalance,
        beta_strength_score,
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
        gamma_imbalance,
        gamma_strength_score,
    )
    return strength * exp(log_rate), strength
