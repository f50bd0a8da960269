"""What each kind of argument may be, and what to say when it is not.

Every range test has the form `low <= x <= high`. That alone refuses NaN both in Python, where NaN
compares false, and in PostgreSQL, where it is greater than every number.
"""

from math import inf
from typing import Annotated, Any, NoReturn

from rankstats.errors import BadInputError
from rankstats.numerics.directives import inline
from rankstats.numerics.floats import MAX_COUNT, is_whole, product_or_zero

from .declare import InHalves, Kind, SqlType
from .text import fold_option, format_number

# Within these, scaling a standard score can neither overflow nor underflow.
MAX_SCORE = 1e150
MIN_SD = 1e-150
# These hold any fitted prior: ten million rows have under 1e23 trials.
MIN_SHAPE = 1e-100
MAX_SHAPE = 1e30
# Two sums of the same terms, taken in different orders, differ by less than this share.
SUM_ROUNDING = 1e-12
REAL_SUM_ROUNDING = 1e-5  # the same for a thousand terms of type `real`, which sum() adds as such
# PostgreSQL's sd of ten million equal doubles, and the error of their mean, stay under this share.
SD_NOISE = 5e-10
REAL_SPLITTER = 2.0**29 + 1.0  # Veltkamp's, to keep 24 bits of 53


def reject(name: str, value: float, allowed: str, hint: str) -> NoReturn:
    raise BadInputError(f"{name} is {format_number(value)}, but must be {allowed}", hint)


def reject_range(name: str, value: float, low: float, high: float) -> NoReturn:
    reject(name, value, f"between {format_number(low)} and {format_number(high)}", "")


def check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        reject_range(name, value, low, high)


def check_whole(name: str, value: float) -> None:
    if not is_whole(value):
        reject(name, value, "a whole number", "")


@inline
def is_noise(sd: float, mean: float) -> bool:
    """Whether an sd is no more than rounding gives a constant column."""
    return sd / SD_NOISE <= abs(mean)


def is_real(x: float) -> bool:
    """Whether x has at most the 24 bits of a `real`, as does an argument cast from one."""
    scaled = REAL_SPLITTER * x
    return scaled - (scaled - x) == x


def is_rounding(value: float, limit: float, share: float) -> bool:
    """Whether a value is within this share of its limit, or within more if either was a `real`."""
    excess = abs(value - limit)
    if not excess <= product_or_zero(REAL_SUM_ROUNDING, abs(limit)):
        return False
    return excess <= product_or_zero(share, abs(limit)) or is_real(value) or is_real(limit)


def between(low: float, high: float) -> Kind:
    def accepts(value: float) -> bool:
        return low <= value <= high

    def settle(name: str, value: float) -> NoReturn:
        reject_range(name, value, low, high)

    return Kind(accepts, settle)


def zero_or_between(low: float, high: float) -> Kind:
    def accepts(value: float) -> bool:
        return low <= value <= high or value == 0.0

    def settle(name: str, value: float) -> NoReturn:
        reject(name, value, f"0, or between {format_number(low)} and {format_number(high)}", "")

    return Kind(accepts, settle)


def nullable(kind: Kind) -> Kind:
    def accepts(value: Any) -> bool:
        return value is None or kind.accepts(value)

    return Kind(accepts, kind.settle)


def one_of(*options: str) -> Kind:
    def accepts(value: str) -> bool:
        return value == options[0] or value in options  # the default comes first

    def settle(name: str, value: str) -> str:
        return matching_option(name, value, options)  # type: ignore[arg-type]

    return Kind(accepts, settle)


def matching_option(name: str, spelling: str, options: list[str]) -> str:
    folded = fold_option(spelling)
    listed = ""
    for option in options:
        if fold_option(option) == folded:
            return option
        listed = option if listed == "" else f"{listed}, {option}"
    raise BadInputError(f'{name} is "{spelling}", but must be one of {listed}')


@inline
def is_number(value: float) -> bool:
    return value <= inf


def reject_nan(name: str, value: float) -> NoReturn:
    reject(name, value, "a number", "")


@inline
def is_whole_count(value: float) -> bool:
    return 0.0 <= value <= MAX_COUNT and is_whole(value)


def reject_whole_count(name: str, value: float) -> NoReturn:
    check_range(name, value, 0.0, MAX_COUNT)
    reject(name, value, "a whole number", "")


def settle_successes(name: str, successes: float, trials_name: str, trials: float) -> float:
    check_range(trials_name, trials, 0.0, MAX_COUNT)
    is_over = trials < successes <= MAX_COUNT
    if is_over and successes < trials + 1.0 and is_rounding(successes, trials, SUM_ROUNDING):
        return trials
    hint = "For ups and downs, pass (ups, ups + downs)." if is_over else ""
    reject(name, successes, f"between 0 and {trials_name} ({format_number(trials)})", hint)


def out_of(trials_name: str) -> Kind:
    """Successes. This checks their trials too."""

    def accepts(successes: float, trials: float) -> bool:
        return 0.0 <= successes <= trials <= MAX_COUNT

    def settle(name: str, successes: float, trials: float) -> float:
        return settle_successes(name, successes, trials_name, trials)

    return Kind(accepts, settle, (trials_name,))


@inline
def is_rank(rank: float, n: float) -> bool:
    return 1.0 <= rank <= n <= MAX_COUNT and is_whole(n)


def reject_rank(name: str, rank: float, n: float) -> NoReturn:
    hint = (
        "The rank comes first, so rank and n look swapped." if 1.0 <= n < rank <= MAX_COUNT else ""
    )
    if not is_rank(1.0, n):
        reject("n", n, f"a whole number between 1 and {format_number(MAX_COUNT)}", hint)
    reject(name, rank, f"between 1 and n ({format_number(n)})", hint)


@inline
def is_confidence(value: float) -> bool:
    return 0.5 <= value < 1.0


def reject_confidence(name: str, value: float) -> NoReturn:
    hint = ""
    if 0.0 < value < 0.5:
        hint = "Pass the confidence level, not alpha: 0.95 for an alpha of 0.05."
    elif 1.0 <= value < 10.0:
        hint = "Pass the confidence level, not a z value: 0.95 for a z of 1.96."
    elif 10.0 <= value <= 100.0:
        hint = "Pass a fraction, not a percentage: 0.95 for 95%."
    reject(name, value, "at least 0.5 and less than 1", hint)


@inline
def is_sides(value: int) -> bool:
    return value == 2 or value == 1


def reject_sides(name: str, value: int) -> NoReturn:
    reject(name, value, "1 or 2", "")


COUNT = between(0.0, MAX_COUNT)
SCORE = between(-MAX_SCORE, MAX_SCORE)

Number = Annotated[float, Kind(is_number, reject_nan)]  # which may be infinite
Probability = Annotated[float, between(0.0, 1.0)]
Count = Annotated[float, COUNT]
CountOrNull = Annotated[float | None, nullable(COUNT)]
WholeCount = Annotated[float, Kind(is_whole_count, reject_whole_count)]
Successes = Annotated[float, out_of("trials")]
Trials = float  # checked with their successes
Rank = Annotated[float, Kind(is_rank, reject_rank, ("n",))]
GroupSize = float  # checked with its rank
Score = Annotated[float, SCORE]
Sd = Annotated[float, between(MIN_SD, MAX_SCORE)]
SdOrZero = Annotated[float, zero_or_between(MIN_SD, MAX_SCORE)]
Shape = Annotated[float, between(MIN_SHAPE, MAX_SHAPE)]
Confidence = Annotated[float, Kind(is_confidence, reject_confidence)]
Sides = Annotated[int, Kind(is_sides, reject_sides)]

Ids = Annotated[list[Any], SqlType("anycompatiblearray")]
Whole = Annotated[float, SqlType("bigint"), InHalves()]  # a result that is a count or a place
Midrank = Annotated[float, InHalves()]
