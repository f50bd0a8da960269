"""The variance of a total of items, from one row per answer. People and items count from 0."""

from math import isnan, nan, sqrt
from typing import NamedTuple

from .columns import counts_by_group, sums_by_group
from .covariances import covariance, deviation_sums, pairwise_covariances
from .floats import product_or_zero, quotient_or_limit


class Scale(NamedTuple):
    """Sums over a set of items."""

    items: float
    variances: float
    covariances: float  # of every pair, both ways round; NaN if unknown
    size: float  # of the scores in a total


Scales = tuple[list[float], list[float], list[float], list[float]]  # a column for each field


class ItemMoments(NamedTuple):
    """The mean of no answers is 0, and so is the variance of fewer than two."""

    answers: list[float]
    means: list[float]
    variances: list[float]
    partners: list[float]  # how many other items it has a covariance with
    covariances: list[float]  # the sum of those


def listwise_scale(
    people: list[int], items: list[int], scores: list[float], is_kept: list[float], size: int
) -> Scale:
    """Over two or more people who have the same items, for which no pair need be looked at."""
    kept = [person for person in range(len(is_kept)) if is_kept[person] > 0.0]
    n, last = float(len(kept)), kept[len(kept) - 1]
    own = [i for i in range(len(people)) if people[i] == last and not isnan(scores[i])]
    centres = sums_by_group([items[i] for i in own], [scores[i] for i in own], size)
    sums, totals, squares = deviation_sums(people, items, scores, centres, is_kept)
    of_means = sum(product_or_zero(each / n, each) for each in sums)
    variances = max(quotient_or_limit(squares - of_means, n - 1.0), 0.0)
    total = sum(each for each in totals)
    of_totals = covariance(sum(product_or_zero(each, each) for each in totals), total, total, n)
    magnitude = sum(abs(each) for each in centres) + sqrt(len(own) * variances)
    return Scale(float(len(own)), variances, of_totals - variances, magnitude)


def item_moments(
    people: list[int], items: list[int], scores: list[float], size: int
) -> ItemMoments:
    """For answers in order of person and then item, with no NaN."""
    n, sums = counts_by_group(items, size), sums_by_group(items, scores, size)
    matrix = pairwise_covariances(people, items, scores, size)
    known = [cell for cell in range(size * size) if not isnan(matrix[cell])]
    pairs = [cell for cell in known if cell // size * (size + 1) != cell]  # off the diagonal
    owners = [cell // size for cell in pairs]
    return ItemMoments(
        n,
        [quotient_or_limit(sums[j], max(n[j], 1.0)) + 0.0 for j in range(size)],
        [max(matrix[j * (size + 1)], 0.0) if n[j] >= 2.0 else 0.0 for j in range(size)],
        counts_by_group(owners, size),
        sums_by_group(owners, [matrix[cell] for cell in pairs], size),
    )


def all_covariances(known: float, pairs: float, items: float) -> float:
    """A pair with no covariance is taken to have the mean of those that are known."""
    if items < 2.0:
        return 0.0
    return known * (items * (items - 1.0) / pairs) if pairs > 0.0 else nan


def sizes_of(moments: ItemMoments) -> list[float]:
    """An item with no variance takes no part in a scale."""
    answers, means, variances = moments.answers, moments.means, moments.variances
    return [
        abs(means[j]) + sqrt(variances[j]) if answers[j] >= 2.0 else 0.0 for j in range(len(means))
    ]


def pairwise_scale(moments: ItemMoments) -> Scale:
    items = sum(1.0 for each in moments.answers if each >= 2.0)
    known = sum(each for each in moments.covariances)
    covariances = all_covariances(known, sum(each for each in moments.partners), items)
    size = sum(each for each in sizes_of(moments))
    return Scale(items, sum(each for each in moments.variances), covariances, size)


def sums_of_others(column: list[float]) -> list[float]:
    """Of numbers from 0 up. Subtracting one that is most of the total would leave its rounding."""
    total = sum(each for each in column)
    of_lesser = sum(each for each in column if 2.0 * each <= total)
    return [total - each if 2.0 * each <= total else of_lesser for each in column]


def scales_without(moments: ItemMoments) -> Scales:
    """`pairwise_scale` without each item in turn."""
    partners, covariances = moments.partners, moments.covariances
    items = sums_of_others([1.0 if each >= 2.0 else 0.0 for each in moments.answers])
    known, pairs = sum(each for each in covariances), sum(each for each in partners)
    of_others = [
        all_covariances(known - 2.0 * covariances[j], pairs - 2.0 * partners[j], items[j])
        for j in range(len(items))
    ]
    return items, sums_of_others(moments.variances), of_others, sums_of_others(sizes_of(moments))
