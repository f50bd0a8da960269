"""The chance that one of several beta variables is the largest, by integrating over log-odds."""

from math import exp, log, sqrt
from typing import NamedTuple

from .beta import LOG_ODDS_LIMIT, lead_at, log_cdf_and_density, point_at, point_near
from .columns import largest
from .directives import inline
from .floats import product_or_zero, quotient_or_limit
from .quadrature import NODES, WEIGHTS
from .quantiles import log_odds_quantile

# From this shape on the log-odds are close to normal, and 31 points 0.6 sd apart integrate them
# against a wider cdf with a peak error of 1e-11.
SMOOTH_SHAPE = 40.0
SPACING = 0.6
NEGLIGIBLE = 1e-12


class Posterior(NamedTuple):
    """The counts stay apart from the prior, since near 2^53 their sum would round it away."""

    successes: float
    failures: float
    alpha: float
    beta: float


@inline
def lead_of(rate: Posterior, anchor: float) -> float:
    return lead_at(rate.successes, rate.failures, anchor) + lead_at(rate.alpha, rate.beta, anchor)


@inline
def shapes_of(rate: Posterior) -> tuple[float, float]:
    return rate.alpha + rate.successes, rate.beta + rate.failures


def log_cdf_near(a: float, b: float, anchor: float, lead: float, offset: float) -> float:
    return log_cdf_and_density(a, b, *point_near(a, b, anchor, lead, offset))[0]


@inline
def log_density(a: float, b: float, odds: float, excess: float, beyond: float) -> float:
    return log_cdf_and_density(a, b, odds, excess, beyond)[1]


def log_density_near(a: float, b: float, anchor: float, lead: float, offset: float) -> float:
    return log_density(a, b, *point_near(a, b, anchor, lead, offset))


def log_density_at(a: float, b: float, log_odds: float) -> float:
    return log_density(a, b, *point_at(a, b, log_odds))


@inline
def smooth_exceedance(narrow: Posterior, wide: Posterior) -> float:
    """P(narrow > wide): the wider one's cdf, averaged over the narrower one."""
    a, b = shapes_of(narrow)
    c, d = shapes_of(wide)
    anchor = a / b
    spread = sqrt(1.0 / a + 1.0 / b)
    narrow_lead = lead_of(narrow, anchor)
    wide_lead = lead_of(wide, anchor)
    total = 0.0
    mass = 0.0
    for node in range(-15, 16):
        offset = SPACING * node * spread
        log_weight = log_density_near(a, b, anchor, narrow_lead, offset)
        if log_weight + log(spread) > -26.0:  # or else its share is under 1e-11
            total += exp(log_weight + log_cdf_near(c, d, anchor, wide_lead, offset))
            mass += exp(log_weight)
    return quotient_or_limit(total, mass)


@inline
def stepped_up(
    shape: float, partner: float, rival: float, other: float, overlap: float
) -> tuple[float, float, float]:
    """How many steps of 1 make the shape smooth, what they gain, and the overlap after them."""
    steps = int(max(SMOOTH_SHAPE + 1.0 - shape, 0.0))
    gained = 0.0
    for _ in range(steps):
        gained += quotient_or_limit(overlap, shape)
        share = (shape + rival) / (shape + partner + rival + other)
        overlap = product_or_zero(overlap, share * (shape + partner) / shape)
        shape += 1.0
    return float(steps), gained, overlap


@inline
def exceedance(first: Posterior, second: Posterior) -> float:
    """P(first > second), for any shapes.

    Small shapes have long tails that defeat a short grid. Adding 1 to a shape s moves the chance
    by exactly ±h/s, with the overlap h = B(a+c, b+d)/(B(a, b) B(c, d)), so they are stepped up.
    """
    a, b = shapes_of(first)
    c, d = shapes_of(second)
    t = log((a + c) / (b + d))
    log_overlap = (
        log_density_at(a, b, t) + log_density_at(c, d, t) - log_density_at(a + c, b + d, t)
    )
    a_steps, a_gain, overlap = stepped_up(a, b, c, d, exp(log_overlap))
    b_steps, b_gain, overlap = stepped_up(b, a + a_steps, d, c, overlap)
    c_steps, c_gain, overlap = stepped_up(c, d, a + a_steps, b + b_steps, overlap)
    d_steps, d_gain, overlap = stepped_up(d, c + c_steps, b + b_steps, a + a_steps, overlap)
    narrow = Posterior(first.successes, first.failures, first.alpha + a_steps, first.beta + b_steps)
    wide = Posterior(
        second.successes, second.failures, second.alpha + c_steps, second.beta + d_steps
    )
    is_swapped = 1.0 / (a + a_steps) + 1.0 / (b + b_steps) > 1.0 / (c + c_steps) + 1.0 / (
        d + d_steps
    )
    if is_swapped:
        narrow, wide = wide, narrow
    smooth = smooth_exceedance(narrow, wide)
    chance = (1.0 - smooth if is_swapped else smooth) - a_gain + b_gain + c_gain - d_gain
    return min(max(chance, 0.0), 1.0)


def chances_of_best(
    successes: list[float], failures: list[float], alpha: float, beta: float
) -> list[float]:
    """With G the product of the cdfs, row i's chance is ∫ G·f_i/F_i.

    Over a panel those add up to the rise of G, which is known. So that measures each panel's
    error, and no narrow peak can slip between the nodes.
    """
    size = len(successes)
    a = [alpha + each for each in successes]
    b = [beta + each for each in failures]
    start = largest([log_odds_quantile(a[i], b[i], NEGLIGIBLE) for i in range(size)])
    anchor = exp(min(max(start, 1.0 - LOG_ODDS_LIMIT), LOG_ODDS_LIMIT - 1.0))
    prior_lead = lead_at(alpha, beta, anchor)
    leads = [lead_at(successes[i], failures[i], anchor) + prior_lead for i in range(size)]

    def log_cdfs(offset: float) -> list[float]:
        return [log_cdf_near(a[i], b[i], anchor, leads[i], offset) for i in range(size)]

    def total(column: list[float]) -> float:
        return sum(each for each in column)

    # Any mass below the start is so far out that each cdf is a power of x.
    low = start - log(anchor)
    reached = exp(total(log_cdfs(low)))
    share = quotient_or_limit(reached, total(a))
    chances = [product_or_zero(share, each) for each in a]
    width = 4.0 / sqrt(1.0 + largest([a[i] * b[i] / (a[i] + b[i]) for i in range(size)]))
    for _ in range(10000):
        if reached > 1.0 - NEGLIGIBLE:
            whole = total(chances)
            return [quotient_or_limit(each, whole) for each in chances]
        panel = [0.0] * size
        for node in range(len(NODES)):
            offset = low + width * NODES[node]
            logs = log_cdfs(offset)
            log_weight = total(logs) + log(width * WEIGHTS[node])
            panel = [
                panel[i]
                + exp(log_weight - logs[i] + log_density_near(a[i], b[i], anchor, leads[i], offset))
                for i in range(size)
            ]
        following = exp(total(log_cdfs(low + width)))
        error = abs(total(panel) - (following - reached))
        if error < 10.0 * NEGLIGIBLE:
            chances = [chances[i] + panel[i] for i in range(size)]
            low += width
            reached = following
        width *= 2.0 if error < 0.01 * NEGLIGIBLE else 1.0 if error < 10.0 * NEGLIGIBLE else 0.5
    raise ArithmeticError("the chances of being best did not converge")
