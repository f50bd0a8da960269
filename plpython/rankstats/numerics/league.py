"""League tables of rates, events and estimates: each family's hyperprior, and its bounds."""

from math import exp, expm1, inf, log, sqrt

from .columns import largest, sort_order
from .directives import inline
from .families import ESTIMATES, EVENTS, RATES, Sample
from .floats import LEAST_SIZE, expit, product_or_zero, quotient_or_limit
from .hyperposterior import Hyperprior, levels_of
from .normal import critical_z, standard_cdf
from .places import KNOTS
from .quantiles import GAMMA_LIMIT, first_guess, log_odds_quantile
from .shrinkage import averaged_moments
from .standings import Intervals, Standings, blank_standings, standings

# In a unit of the usual se, distances and ses stay within these, so that no square underflows.
FARTHEST, FINEST = 1e15, 1e-20


def median_size(sizes: list[float]) -> float:
    """Of the positive ones, or 0."""
    positive = [each for each in sizes if each > 0.0]
    count = len(positive)
    if count == 0:
        return 0.0
    order = sort_order(positive)
    return 0.5 * positive[order[count // 2]] + 0.5 * positive[order[(count - 1) // 2]]


def log_odds_knots(a: list[float], b: list[float], confidence: float) -> list[float]:
    """Of each Beta(a, b). The outer ones are its bounds, and the others may be rough.

    From the shapes chosen, a closed form has a bound to 0.2% of the interval's width.
    """
    size = len(a)
    middle = KNOTS // 2
    z = critical_z(confidence, 2)
    tails = [standard_cdf(z * (j - middle) / middle) for j in range(middle + 1)]
    least_shape = max(16.0, 0.5 * z * z * z)

    def knot(cell: int) -> float:
        j = cell // size
        row = cell - j * size
        depth = min(j, KNOTS - 1 - j)
        near = a[row] if j <= middle else b[row]
        far = b[row] if j <= middle else a[row]
        if min(near, far) >= (1.0 if depth > 0 else least_shape):
            log_odds = first_guess(near, far, tails[depth])
        else:
            log_odds = log_odds_quantile(near, far, tails[depth])
        return log_odds if j <= middle else -log_odds

    return [knot(cell) for cell in range(KNOTS * size)]


@inline
def rare_ceiling(mean: float, total: float, tail: float) -> float:
    """The least upper bound for a shape under 1, in odds or as a rate.

    As its shape falls, a gamma's quantiles collapse to 0, even below its mean. But no row is known
    better than an exponential with its mean, or than no events in the whole table would show.
    """
    return -log(tail) * max(mean, 1.0 / total)


def league_of_rates(
    successes: list[float], trials: list[float], confidence: float, lowest_first: bool
) -> Standings:
    size = len(trials)
    n = [each if each >= LEAST_SIZE else 0.0 for each in trials]
    k = [min(successes[i], n[i]) if successes[i] >= LEAST_SIZE else 0.0 for i in range(size)]
    total = sum(each for each in n)
    if total == 0.0:
        return blank_standings(size)
    wins = 0.5 + sum(each for each in k)
    losses = 0.5 + sum(n[i] - k[i] for i in range(size))
    sample, typical = Sample(RATES, k, n), median_size(n)
    prior = Hyperprior(typical, total, min(typical, 1.0) / 10.0)
    levels = levels_of(sample, prior, log(wins / losses), sqrt(1.0 / wins + 1.0 / losses))
    means, variances = averaged_moments(sample, levels)
    tail = 0.5 * (1.0 - confidence)
    estimate = [min(each, 1.0) for each in means]
    rests = [max(1.0 - each, 1e-16) for each in means]
    strengths = [
        min(max(estimate[i] * rests[i] / variances[i] - 1.0, 1e-9), 1e30) for i in range(size)
    ]
    a = [strengths[i] * estimate[i] for i in range(size)]
    b = [strengths[i] * rests[i] for i in range(size)]
    knots = log_odds_knots(a, b, confidence)

    def lower_bound(i: int) -> float:
        floor = exp(-rare_ceiling(rests[i] / estimate[i], total, tail))
        return min(expit(knots[i]), min(floor if b[i] < 1.0 else 1.0, estimate[i]))

    def upper_bound(i: int) -> float:
        bound = max(expit(knots[(KNOTS - 1) * size + i]), estimate[i])
        if a[i] >= 1.0:
            return bound
        return max(bound, -expm1(-rare_ceiling(estimate[i] / rests[i], total, tail)))

    lower, upper = [lower_bound(i) for i in range(size)], [upper_bound(i) for i in range(size)]
    z = critical_z(confidence, 2)
    return standings(Intervals(estimate, lower, upper), knots, z, lowest_first)


def league_of_events(
    events: list[float], exposures: list[float], confidence: float, lowest_first: bool
) -> Standings:
    size = len(exposures)
    k = [each if each >= LEAST_SIZE else 0.0 for each in events]
    total = sum(each for each in exposures)
    if total == 0.0:
        return blank_standings(size)
    count = 0.5 + sum(each for each in k)
    sample, typical = Sample(EVENTS, k, exposures), median_size(exposures)
    highest_rate = largest([k[i] / max(exposures[i], LEAST_SIZE) for i in range(size)])
    prior = Hyperprior(typical, total, 1.0 / max(highest_rate, 1.0 / typical))
    levels = levels_of(sample, prior, log(count / total), sqrt(1.0 / count))
    estimate, variances = averaged_moments(sample, levels)
    tail = 0.5 * (1.0 - confidence)
    shapes = [estimate[i] * estimate[i] / variances[i] for i in range(size)]
    log_odds = log_odds_knots(shapes, [GAMMA_LIMIT] * size, confidence)
    log_scales = [log(GAMMA_LIMIT * estimate[i] / shapes[i]) for i in range(size)]
    knots = [log_odds[j] + log_scales[j - j // size * size] for j in range(KNOTS * size)]

    def upper_bound(i: int) -> float:
        least = rare_ceiling(estimate[i], total, tail) if shapes[i] < 1.0 else 0.0
        return max(exp(knots[(KNOTS - 1) * size + i]), max(least, estimate[i]))

    lower = [min(exp(knots[i]), estimate[i]) for i in range(size)]
    upper = [upper_bound(i) for i in range(size)]
    z = critical_z(confidence, 2)
    return standings(Intervals(estimate, lower, upper), knots, z, lowest_first)


def normal_intervals(estimates: list[float], ses: list[float], z: float) -> Intervals:
    size = len(ses)
    usual_se = median_size([each if each < inf else 0.0 for each in ses])
    if usual_se == 0.0:
        exact = [each + 0.0 for each in estimates]
        return Intervals(exact, exact, exact)
    centre = estimates[sort_order(ses)[0]]
    distances = [estimates[i] - centre if ses[i] < inf else 0.0 for i in range(size)]
    reach = largest([abs(each) for each in distances])
    unit = max(usual_se, quotient_or_limit(reach, FARTHEST))

    def in_units(x: float) -> float:
        return x / unit if abs(x) > FINEST * FINEST * unit else 0.0

    def precision(se: float) -> float:
        relative = min(max(se, FINEST * unit), unit / FINEST) / unit
        return 1.0 / (relative * relative) if se < inf else 0.0

    def is_settled(i: int) -> bool:
        """Nothing could move it by a visible share of its se, and the unit would round it."""
        return ses[i] <= FINEST * unit or 1e9 * ses[i] <= abs(distances[i])

    sizes = [precision(each) for each in ses]
    inexact = [sizes[i] if ses[i] > 0.0 else 0.0 for i in range(size)]
    typical, total = median_size(inexact), sum(each for each in inexact)
    span = max(in_units(reach), FINEST)
    prior = Hyperprior(typical, total, 1.0 / (span * span + 1.0 / typical))
    sample = Sample(ESTIMATES, [in_units(each) for each in distances], sizes)
    means, variances = averaged_moments(sample, levels_of(sample, prior, 0.0, sqrt(1.0 / total)))
    estimate = [
        (estimates[i] if is_settled(i) else centre + product_or_zero(means[i], unit)) + 0.0
        for i in range(size)
    ]
    margins = [z * (ses[i] if is_settled(i) else unit * sqrt(variances[i])) for i in range(size)]
    return Intervals(
        estimate,
        [estimate[i] - margins[i] for i in range(size)],
        [estimate[i] + margins[i] for i in range(size)],
    )


def normal_standings(intervals: Intervals, z: float, lowest_first: bool) -> Standings:
    estimate, _, upper = intervals
    size = len(estimate)

    def knot(cell: int) -> float:
        j = cell // size
        row = cell - j * size
        return estimate[row] + (2.0 * j / (KNOTS - 1) - 1.0) * (upper[row] - estimate[row])

    return standings(intervals, [knot(cell) for cell in range(KNOTS * size)], z, lowest_first)


def league_of_estimates(
    estimates: list[float], ses: list[float], confidence: float, lowest_first: bool
) -> Standings:
    """A row with an infinite se has no estimate of its own, and needs a row with a finite one."""
    if len(ses) == 0:
        return blank_standings(0)
    z = critical_z(confidence, 2)
    return normal_standings(normal_intervals(estimates, ses, z), z, lowest_first)
