"""Normal scores: where the item at a given rank among n stands on a normal scale."""

from collections.abc import Callable
from math import inf, log, log1p
from typing import Annotated, NamedTuple

from rankstats.numerics.columns import (
    is_vectorised,
    run_numbers,
    run_starts,
    sort_order,
    sums_by_group,
)
from rankstats.numerics.directives import inline, inline_in_statements, remembered
from rankstats.numerics.floats import product_or_zero
from rankstats.numerics.normal import normal_quantile, standard_cdf, weighted_density
from rankstats.numerics.order_statistics import (
    mean_score,
    median_score,
    mode_score,
    plotting_position,
)
from rankstats.numerics.saddle_point import log_binomial_term

from .declare import Scalar, Table, declare
from .kinds import GroupSize, Ids, Midrank, Number, Rank, Score, Sd, Whole, one_of
from .normal import FAR_OUT, standardized

ScoreMethod = Annotated[
    str,
    one_of(
        "mode", "approx", "naive", "blom", "tukey", "rankit", "van_der_waerden", "mean", "median"
    ),
]
SMALL_GROUP = 100  # so that the lists remembered stay within 15 MB
IRREGULAR_METHODS = ("naive", "mean", "median")


class ScoredValues(NamedTuple):
    value: list[float]
    rank: list[Midrank]
    n: Whole
    score: list[float]


class ScoredRows(NamedTuple):
    rank: list[Midrank]
    n: Whole
    score: list[float]


@inline_in_statements
def fixed_margin(method: str) -> float:
    if method == "blom":
        return 0.625
    if method == "rankit":
        return 0.5
    return 2.0 / 3.0 if method == "tukey" else 1.0


@inline
def mirrored(lower_half: Callable[[float], float], rank: float, n: float, sd: float) -> float:
    """Found in the lower half, so that the two halves are exactly opposite."""
    return (-sd if rank - 1.0 > n - rank else sd) * lower_half(min(rank - 1.0, n - rank))


@inline_in_statements
def by_mode(rank: float, n: float, sd: float) -> float:
    return mirrored(lambda below: mode_score(below, n), rank, n, sd)


@inline_in_statements
def by_position(rank: float, n: float, sd: float, margin: float) -> float:
    return mirrored(
        lambda below: normal_quantile(plotting_position(below, n - 1.0, margin)), rank, n, sd
    )


def by_other(rank: float, n: float, sd: float, method: str) -> float:
    def lower_half(below: float) -> float:
        if below == n - 1.0 - below:
            return 0.0
        if method == "naive":
            return normal_quantile(below / (n - 1.0)) if below > 0.0 else -inf
        return mean_score(below, n) if method == "mean" else median_score(below, n)

    return mirrored(lower_half, rank, n, sd)


@inline
def offset_at(rank: float, n: float, sd: float, method: str) -> float:
    """From the mean."""
    if method == "mode":
        return by_mode(rank, n, sd)
    if method in IRREGULAR_METHODS:
        return by_other(rank, n, sd, method)
    # The planner works this out for a constant n before any rank can show that n is bad.
    margin = 1.0 - 0.5 / log(max(n + 1.0, 2.0)) if method == "approx" else fixed_margin(method)
    return by_position(rank, n, sd, margin)


@declare(Scalar, cost=(510, 330), inlined=True, repeats=True)
def rank_to_score(
    rank: Rank, n: GroupSize, mean: Score = 0.0, sd: Sd = 1.0, method: ScoreMethod = "mode"
) -> float:
    """The normal score of the item at rank among n, where rank 1 is the lowest."""
    return mean + offset_at(rank, n, sd, method)


@declare(Scalar, cost=(540, 470))
def rank_score_pdf(x: Number, rank: Rank, n: GroupSize, mean: Score = 0.0, sd: Sd = 1.0) -> float:
    """The density at x of the score of the item at rank among n.

    That is n·φ(x) times a binomial term, which the saddle-point form evaluates without cancelling.
    """
    z = standardized(x, mean, sd)
    if abs(z) >= FAR_OUT:
        return 0.0
    # Mirrored so that p is the small tail, with `beyond` items in it and `within` items not.
    beyond = rank - 1.0 if z < 0.0 else n - rank
    within = n - rank if z < 0.0 else rank - 1.0
    p = standard_cdf(-abs(z))
    if beyond == 0.0:
        log_term = product_or_zero(within, log1p(-p))
    elif p == 0.0:
        return 0.0
    elif within == 0.0:
        log_term = beyond * log(p)
    else:
        excess = beyond * (1.0 - p) - product_or_zero(within, p)
        log_term = log_binomial_term(beyond, within, p, 1.0 - p, excess)
    return weighted_density(z, sd, log(n) + log_term)


@remembered
def familiar_offset(rank: float, n: float, sd: float, method: str) -> float:
    """Small groups have the same few ranks and sizes over and over."""
    return offset_at(rank, n, sd, method)


def scores_of(ranks: list[float], n: float, mean: float, sd: float, method: str) -> list[float]:
    """Of ascending ranks. With no ties, the upper half mirrors the lower."""
    size = len(ranks)
    found = (size + 1) // 2 if size == n else size
    if is_vectorised():
        offsets = [offset_at(ranks[i], n, sd, method) for i in range(found)]
    else:
        offsets = [familiar_offset(ranks[i], n, sd, method) for i in range(found)]
    return [mean + (offsets[i] if i < found else -offsets[size - 1 - i]) for i in range(size)]


@remembered
def familiar_places(n: int) -> list[float]:
    return [i + 1.0 for i in range(n)]


@remembered
def untied_scores(n: int, mean: float, sd: float, method: str) -> list[float]:
    return scores_of(familiar_places(n), n, mean, sd, method)


@inline
def midranks(starts: list[int], size: int) -> list[float]:
    """Of each run of equal values."""
    last = len(starts) - 1
    return [0.5 * (starts[j] + 1 + (starts[j + 1] if j < last else size)) for j in range(last + 1)]


@declare(Table, cost=(5000, 5000))
def normal_scores(
    vals: list[float], mean: Score = 0.0, sd: Sd = 1.0, method: ScoreMethod = "mode"
) -> ScoredValues:
    """The midrank and normal score of each distinct value. Join the result back on value."""
    ordered = [vals[i] for i in sort_order(vals)]
    starts = run_starts(ordered)
    ranks = midranks(starts, len(vals))
    n = float(len(vals))
    values = [ordered[i] + 0.0 for i in starts]  # adding 0 turns -0 into 0
    return ScoredValues(values, ranks, n, scores_of(ranks, n, mean, sd, method))


@declare(Table, cost=(5000, 5000))
def score_rows(
    ids: Ids, vals: list[float], mean: Score = 0.0, sd: Sd = 1.0, method: ScoreMethod = "mode"
) -> ScoredRows:
    """Each row's midrank, the number of values, and its normal score, with no window to write."""
    size = len(vals)
    order = sort_order(vals)
    starts = run_starts([vals[i] for i in order])
    if len(starts) == size:
        if size <= SMALL_GROUP:
            places, by_place = familiar_places(size), untied_scores(size, mean, sd, method)
        else:
            places = [i + 1.0 for i in range(size)]
            by_place = scores_of(places, size, mean, sd, method)
        return ScoredRows(
            sums_by_group(order, places, size), size, sums_by_group(order, by_place, size)
        )
    ranks = midranks(starts, size)
    scores = scores_of(ranks, size, mean, sd, method)
    tie_of_row = [int(tie) for tie in sums_by_group(order, run_numbers(starts, size), size)]
    return ScoredRows([ranks[tie] for tie in tie_of_row], size, [scores[tie] for tie in tie_of_row])
