"""A rate's posterior under a beta prior, and the chance that one rate exceeds another."""

from math import exp, log, sqrt

from .beta_quantile import beta_bounds, beta_cdf_at_log_odds
from .checks import MAX_SCIPY_COUNT, TINY, check_counts, check_level, check_range
from .host import inline, need_scipy
from .log_odds import expit
from .saddle_point import log_binomial_term

# With both shapes at least this, a beta's log-odds is close to normal.
SMOOTH_SHAPE = 40.0

RateEstimate = tuple[float, float, float]


@inline
def check_prior(function: str, alpha: float, beta: float) -> None:
    check_range(function, "prior_alpha", alpha, TINY, MAX_SCIPY_COUNT)
    check_range(function, "prior_beta", beta, TINY, MAX_SCIPY_COUNT)


def beta_posterior(
    successes: float,
    trials: float,
    prior_alpha: float,
    prior_beta: float,
    confidence: float,
    sides: int,
) -> RateEstimate:
    check_counts("beta_posterior", "", successes, trials, MAX_SCIPY_COUNT)
    check_prior("beta_posterior", prior_alpha, prior_beta)
    check_level("beta_posterior", confidence, sides)
    need_scipy("beta_posterior", "this function")
    a = prior_alpha + successes
    b = prior_beta + (trials - successes)
    lower, upper = beta_bounds(a, b, (1.0 - confidence) / sides)
    return a / (a + b), lower, upper


def log_beta_kernel(a: float, b: float, x: float, y: float) -> float:
    """ln[x^a y^b / B(a, b)] with y = 1 - x: the log density of a beta's log-odds."""
    return log_binomial_term(a, b, x, y) + log(a * b / (a + b))


def smooth_exceedance(a: float, b: float, c: float, d: float) -> float:
    """P(Beta(a, b) > Beta(c, d)): the wider one's cdf, averaged over the narrower one."""
    spread = sqrt(1.0 / a + 1.0 / b)
    if spread > sqrt(1.0 / c + 1.0 / d):
        return smooth_exceedance(d, c, b, a)
    total = mass = 0.0
    for node in range(-15, 16):
        t = log(a / b) + 0.6 * node * spread
        weight = exp(log_binomial_term(a, b, expit(t), expit(-t)))
        total += weight * beta_cdf_at_log_odds(c, d, t)
        mass += weight
    return total / mass


def exceedance(a: float, b: float, c: float, d: float) -> float:
    """P(Beta(a, b) > Beta(c, d)) for any shapes.

    Small shapes have long tails that defeat quadrature. Adding 1 to a shape s moves the
    probability by exactly ±h/s, with h = B(a+c, b+d)/(B(a, b) B(c, d)), so they are stepped up.
    """
    x = (a + c) / (a + b + c + d)
    y = (b + d) / (a + b + c + d)
    h = exp(
        log_beta_kernel(a, b, x, y)
        + log_beta_kernel(c, d, x, y)
        - log_beta_kernel(a + c, b + d, x, y)
    )
    shapes = [a, b, c, d]
    gained = 0.0
    for index, sign in enumerate((1.0, -1.0, -1.0, 1.0)):
        partner, rival, rest = shapes[index ^ 1], shapes[index ^ 2], shapes[index ^ 3]
        shape = shapes[index]
        while shape < SMOOTH_SHAPE:
            gained += sign * h / shape
            h *= (shape + rival) / (shape + partner + rival + rest) * (shape + partner) / shape
            shape += 1.0
        shapes[index] = shape
    return min(max(smooth_exceedance(*shapes) - gained, 0.0), 1.0)


def prob_better(
    successes_a: float,
    trials_a: float,
    successes_b: float,
    trials_b: float,
    prior_alpha: float,
    prior_beta: float,
) -> float:
    check_counts("prob_better", "_a", successes_a, trials_a, MAX_SCIPY_COUNT)
    check_counts("prob_better", "_b", successes_b, trials_b, MAX_SCIPY_COUNT)
    check_prior("prob_better", prior_alpha, prior_beta)
    need_scipy("prob_better", "this function")
    if successes_a == successes_b and trials_a == trials_b:
        return 0.5
    return exceedance(
        prior_alpha + successes_a,
        prior_beta + (trials_a - successes_a),
        prior_alpha + successes_b,
        prior_beta + (trials_b - successes_b),
    )
