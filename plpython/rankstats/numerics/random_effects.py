"""The one-way random-effects model by REML, from each group's average and size.

With s = within²/between², a group's average has the variance between²·(1 + s/n). Given s, the
mean and the variances have closed forms, which leaves one unknown.
"""

from math import exp, log, sqrt

from .strength import best_log_strength
from .summaries import Rows, summary_of_groups, tally_of_groups


def mean_at(averages: list[float], n: list[float], weights: list[float], s: float) -> float:
    size = len(n)
    total = sum(weights[i] * n[i] / (n[i] + s) * averages[i] for i in range(size))
    return total / sum(weights[i] * n[i] / (n[i] + s) for i in range(size))


def squares_at(
    averages: list[float], n: list[float], weights: list[float], s: float, mean: float
) -> float:
    return sum(
        weights[i] * n[i] / (n[i] + s) * (averages[i] - mean) * (averages[i] - mean)
        for i in range(len(n))
    )


def reml_slope(
    averages: list[float],
    n: list[float],
    weights: list[float],
    squares: float,
    freedom: float,
    s: float,
) -> float:
    """2 ∂ ln L/∂ ln s. `squares` are those within the groups, and `freedom` is that of all."""
    size = len(n)
    mean = mean_at(averages, n, weights, s)

    def weighted(i: int, power: int) -> float:
        share = n[i] / (n[i] + s)
        return weights[i] * (share if power == 1 else share * share)

    precision = sum(weighted(i, 1) for i in range(size))
    leverage = sum(weighted(i, 2) for i in range(size)) / precision
    pull = sum(weighted(i, 2) * (averages[i] - mean) * (averages[i] - mean) for i in range(size))
    spread = squares / s + squares_at(averages, n, weights, s, mean)
    return precision - leverage - freedom * (pull / spread)


def fit_random_effects(
    groups: Rows, squares: float, within_freedom: float
) -> tuple[float, float, float]:
    """The mean, the sd between groups, and s, for data of a size near 1 that is not all equal.

    The groups are their averages, their sizes, and how often each occurs.
    """
    averages, n, weights = tally_of_groups(groups)
    size = len(n)
    count = sum(each for each in weights)
    if within_freedom > 0.0 and squares == 0.0:
        s = 0.0
        freedom = count - 1.0
    else:
        freedom = within_freedom + count - 1.0
        summary = summary_of_groups((averages, n, weights))
        total = sum(weights[i] * n[i] for i in range(size))
        settled = log(count / sum(weights[i] / n[i] for i in range(size))) - 2.0
        # With no sds the peak can be at s = 0, and by `lowest` the averages can tell no more.
        lowest = (
            settled - 16.0 + (min(log(squares / freedom) - 32.0, 0.0) if squares > 0.0 else 0.0)
        )
        peak = best_log_strength(
            lambda x: reml_slope(*summary, squares, freedom, exp(x)),
            lambda x: reml_slope(averages, n, weights, squares, freedom, exp(x)),
            lowest,
            settled,
            log(total),
        )
        s = total if peak == log(total) else 0.0 if peak == lowest else exp(peak)
    mean = mean_at(averages, n, weights, s)
    spread = squares_at(averages, n, weights, s, mean) + (squares / s if s > 0.0 else 0.0)
    return mean, sqrt(spread / freedom), s
