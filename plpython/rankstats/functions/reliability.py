"""How reliable a test is, and what each item does for it, from one row per answer."""

from math import isnan, nan, sqrt
from typing import Annotated, NamedTuple

from rankstats.errors import BadInputError
from rankstats.numerics.columns import counts_by_group, indices, largest, may_hold_nan, sort_order
from rankstats.numerics.directives import inline
from rankstats.numerics.floats import quotient_or_limit
from rankstats.numerics.scales import (
    ItemMoments,
    Scale,
    item_moments,
    listwise_scale,
    pairwise_scale,
    scales_without,
)

from .declare import Table, declare
from .kinds import REAL_SUM_ROUNDING, Whole, between, check_range, is_noise, one_of
from .roles import Key, KeyOf, Keys, WithNulls, key_text

MAX_ITEM_SCORE = 1e100  # so that the squares of totals add up
MAX_PAIRED_ITEMS = 1000  # time and memory grow with its square

People = Annotated[Keys, Key("people")]
Items = Annotated[Keys, Key("items")]
PairedItems = Annotated[Keys, Key("items", limits=(MAX_PAIRED_ITEMS, MAX_PAIRED_ITEMS))]
ItemScore = Annotated[float, between(-MAX_ITEM_SCORE, MAX_ITEM_SCORE)]
Missing = Annotated[str, one_of("listwise", "pairwise")]


class Reliability(NamedTuple):
    """Cronbach's alpha, the standard error of a total, and the answers that they rest on."""

    alpha: float
    sem: float
    people: Whole
    items: Whole
    dropped: Whole


class ItemStatistics(NamedTuple):
    item: Annotated[list[int], KeyOf("items")]
    answers: list[Whole]
    mean: list[float]
    sd: list[float]
    item_rest: list[float]
    alpha_without: list[float]


def ordered_rows(people: Keys, items: Keys) -> list[int]:
    """By person, and then by item."""
    who, what = people.numbers, items.numbers
    return sort_order([float(who[i]) * items.size + what[i] for i in range(len(who))])


def check_repeats(people: Keys, items: Keys, order: list[int]) -> None:
    who, what = people.numbers, items.numbers
    repeats = [
        order[i]
        for i in range(1, len(order))
        if what[order[i]] == what[order[i - 1]] and who[order[i]] == who[order[i - 1]]
    ]
    if len(repeats) > 0:
        raise BadInputError(
            f'person "{key_text(people, who[repeats[0]])}" has several rows for item '
            f'"{key_text(items, what[repeats[0]])}", but must have one'
        )


def may_repeat(people: Keys, items: Keys) -> bool:
    """Where most people have most items, counting is quicker than sorting."""
    who, what = people.numbers, items.numbers
    if float(people.size) * items.size > 2.0 * len(who):
        return True
    cells = [who[i] * items.size + what[i] for i in range(len(who))]
    return sum(1.0 for each in counts_by_group(cells, people.size * items.size) if each > 1.0) > 0.0


def null_rows(scores: list[float]) -> list[int]:
    return [i for i in range(len(scores) if may_hold_nan(scores) else 0) if isnan(scores[i])]


def answers_of(keys: Keys, nulls: list[int]) -> list[float]:
    """How many scores each person has, or each item."""
    rows = counts_by_group(keys.numbers, keys.size)
    blanks = counts_by_group([keys.numbers[i] for i in nulls], keys.size)
    return [rows[key] - blanks[key] for key in range(keys.size)]


@inline
def is_rounding_of(sd: float, size: float) -> bool:
    return is_noise(1e4 * sd, size)


def total_sd(scale: Scale) -> float:
    """NaN if it is unknown, or if rounding is all that varies."""
    if isnan(scale.covariances):
        return nan
    variance = scale.variances + scale.covariances
    sd = sqrt(max(variance, 0.0))
    # The rounding of a `real` is large enough to be a true spread, unless the items cancel too.
    is_cancelled = 1e4 * variance < scale.variances and sd / REAL_SUM_ROUNDING <= scale.size
    return nan if is_cancelled or is_rounding_of(sd, scale.size) else sd


def alpha_of(scale: Scale) -> float:
    sd = total_sd(scale)
    if scale.items < 2.0 or isnan(sd):
        return nan
    shared = quotient_or_limit(quotient_or_limit(scale.covariances, sd), sd)
    return min(scale.items / (scale.items - 1.0) * shared, 1.0) + 0.0


def reliability_of(scale: Scale, kept: float, everyone: int) -> Reliability:
    alpha = alpha_of(scale)
    sem = nan if isnan(alpha) else total_sd(scale) * sqrt(1.0 - alpha)
    return Reliability(alpha, sem, kept, scale.items, everyone - kept)


def reject_dropping(complete: float, present: float, items: Keys, nulls: list[int]) -> None:
    answers = answers_of(items, nulls)
    fewest = -largest([-each for each in answers if each > 0.0])
    rarest = [item for item in range(items.size) if answers[item] == fewest]
    raise BadInputError(
        f"only {complete} of {present} people answered every item, and the least answered is "
        f'"{key_text(items, rarest[0])}", with {fewest}',
        "Leave that item out, or use every answer with "
        "cronbach_alpha(people, items, scores, 'pairwise').",
    )


def listwise(people: Keys, items: Keys, scores: list[float], may_drop_most: bool) -> Reliability:
    if may_repeat(people, items):
        check_repeats(people, items, ordered_rows(people, items))
    nulls, asked = null_rows(scores), float(items.size)
    if len(nulls) > 0:
        asked = sum(min(each, 1.0) for each in answers_of(items, nulls))
    is_full = len(scores) - len(nulls) == float(people.size) * items.size
    answers = [asked] * people.size if is_full else answers_of(people, nulls)
    is_complete = [1.0 if each == max(asked, 1.0) else 0.0 for each in answers]
    complete, present = sum(each for each in is_complete), sum(min(each, 1.0) for each in answers)
    if 2.0 * complete < present and not may_drop_most:
        reject_dropping(complete, present, items, nulls)
    scale = Scale(asked, 0.0, nan, 0.0)
    if complete >= 2.0:
        scale = listwise_scale(people.numbers, items.numbers, scores, is_complete, items.size)
    return reliability_of(scale, complete, people.size)


def moments_of(people: Keys, items: Keys, scores: list[float]) -> ItemMoments:
    order = ordered_rows(people, items)
    check_repeats(people, items, order)
    rows = [i for i in order if not isnan(scores[i])]
    who, what = [people.numbers[i] for i in rows], [items.numbers[i] for i in rows]
    return item_moments(who, what, [scores[i] for i in rows], items.size)


@declare(Table, cost=(5000, 5000))
def cronbach_alpha(people: People, items: Items, scores: WithNulls[ItemScore]) -> Reliability:
    """A test's reliability, from one row per answer, over the people who answered every item."""
    return listwise(people, items, scores, False)


@declare(Table, name="cronbach_alpha", cost=(5000, 5000))
def cronbach_alpha_with_gaps(
    people: People, items: Items, scores: WithNulls[ItemScore], missing: Missing
) -> Reliability:
    """A test's reliability, with missing answers dealt with listwise or pairwise."""
    if missing == "listwise":
        return listwise(people, items, scores, True)
    check_range("the number of items", items.size, 0.0, MAX_PAIRED_ITEMS)
    scale = pairwise_scale(moments_of(people, items, scores))
    present = sum(min(each, 1.0) for each in answers_of(people, null_rows(scores)))
    return reliability_of(scale, present, people.size)


@inline
def correlation_with(rest: Scale, moments: ItemMoments, item: int) -> float:
    _, means, variances, partners, covariances = moments
    sd, rest_sd = sqrt(variances[item]), total_sd(rest)
    if partners[item] == 0.0 or isnan(rest_sd) or is_rounding_of(sd, means[item]):
        return nan
    covariance = covariances[item] * (rest.items / partners[item])
    # Covariances over different people need not agree, so this can pass 1 by more than rounding.
    return max(min(quotient_or_limit(quotient_or_limit(covariance, sd), rest_sd), 1.0), -1.0) + 0.0


@declare(Table, cost=(5000, 5000))
def item_analysis(
    people: People, items: PairedItems, scores: WithNulls[ItemScore]
) -> ItemStatistics:
    """Each item's mean and sd, its correlation with the other items, and their alpha without it."""
    moments = moments_of(people, items, scores)
    n, size = moments.answers, items.size
    others, variances, covariances, sizes = scales_without(moments)
    item_rest = [0.0] * size
    alpha_without = [0.0] * size
    for item in range(size):
        rest = Scale(others[item], variances[item], covariances[item], sizes[item])
        item_rest[item] = correlation_with(rest, moments, item)
        alpha_without[item] = alpha_of(rest)
    return ItemStatistics(
        indices(size),
        n,
        [moments.means[j] if n[j] > 0.0 else nan for j in range(size)],
        [sqrt(moments.variances[j]) if n[j] > 1.0 else nan for j in range(size)],
        item_rest,
        alpha_without,
    )
