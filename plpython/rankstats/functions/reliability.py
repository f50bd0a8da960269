"""How reliable a test is, from its answers."""

from math import sqrt
from typing import Annotated, Any, NamedTuple, NoReturn

from rankstats.errors import BadInputError
from rankstats.numerics.floats import quotient_or_limit

from .columns import check_array
from .declare import SetBased, SqlType, declare
from .kinds import Ids, Whole, check_range, is_noise

MAX_ITEM_SCORE = 1e100  # so that the squares of totals add up


class Reliability(NamedTuple):
    """Cronbach's alpha, the standard error of a total, and the answers that they rest on."""

    alpha: float
    sem: float
    people: Whole
    items: Whole
    dropped: Whole


def check_score(score: float) -> None:
    check_range("scores", score, -MAX_ITEM_SCORE, MAX_ITEM_SCORE)


def reject_repeat(person: str, item: str) -> NoReturn:
    raise BadInputError(f'person "{person}" has several rows for item "{item}", but must have one')


def alpha_of(
    items: float, item_variances: float, total_variance: float, total_size: float
) -> float | None:
    """`total_size` is that of the scores in a total, whose rounding may be all that varies."""
    if items < 2.0 or is_noise(sqrt(total_variance), 1e-4 * max(total_size, 1e-150)):
        return None
    return min(
        items / (items - 1.0) * (1.0 - quotient_or_limit(item_variances, total_variance)), 1.0
    )


@declare(SetBased, cost=(5000, 5000), calls=(check_array, check_score, reject_repeat, alpha_of))
def cronbach_alpha(  # type: ignore[empty-body]
    people: Ids, items: Annotated[list[Any], SqlType("anyarray")], scores: list[float]
) -> Reliability:
    """A test's reliability, from one row per answer."""
