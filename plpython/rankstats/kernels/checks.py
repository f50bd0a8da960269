"""What each kind of argument may be, and what to say when it is not.

Every range test has the form `not low <= x <= high`. That alone refuses NaN both in Python, where
NaN compares false, and in PostgreSQL, where it is greater than every number.
"""

from math import inf
from typing import NoReturn

from .host import fail, inline
from .primitives import fold_option, show

MAX_COUNT = 9007199254740992.0  # 2^53
MAX_SCIPY_COUNT = 1e12
# Within these, scaling a standard score can neither overflow nor underflow.
MAX_SCORE = 1e150
MIN_SD = 1e-150
# A product of two numbers above this, over a count, cannot underflow.
TINY = 1e-100


def reject(function: str, argument: str, value: float, allowed: str, hint: str) -> NoReturn:
    fail(function, f"{argument} is {show(value)}, but must be {allowed}", hint)


def reject_range(function: str, argument: str, value: float, low: float, high: float) -> NoReturn:
    reject(function, argument, value, f"between {show(low)} and {show(high)}", "")


@inline
def check_range(function: str, argument: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        reject_range(function, argument, value, low, high)


@inline
def check_whole(function: str, argument: str, value: float) -> None:
    if not value.is_integer():
        reject(function, argument, value, "a whole number", "")


@inline
def check_point(function: str, argument: str, value: float) -> None:
    if not -inf <= value <= inf:
        reject(function, argument, value, "a number", "")


@inline
def check_scale(function: str, mean: float, sd: float) -> None:
    if not (-MAX_SCORE <= mean <= MAX_SCORE and MIN_SD <= sd <= MAX_SCORE):
        check_range(function, "mean", mean, -MAX_SCORE, MAX_SCORE)
        reject_range(function, "sd", sd, MIN_SD, MAX_SCORE)


@inline
def check_rank(function: str, rank: float, n: float) -> None:
    if not (1.0 <= rank <= n <= MAX_COUNT and n.is_integer()):
        reject_rank(function, rank, n)


def reject_rank(function: str, rank: float, n: float) -> NoReturn:
    swapped = 1.0 <= n < rank <= MAX_COUNT
    hint = "Are rank and n swapped? The rank comes first." if swapped else ""
    if not (1.0 <= n <= MAX_COUNT and n.is_integer()):
        reject(function, "n", n, f"a whole number between 1 and {show(MAX_COUNT)}", hint)
    reject(function, "rank", rank, f"between 1 and n ({show(n)})", hint)


@inline
def check_counts(function: str, suffix: str, k: float, n: float, largest: float) -> None:
    if not 0.0 <= k <= n <= largest:
        reject_counts(function, suffix, k, n, largest)


def reject_counts(function: str, suffix: str, k: float, n: float, largest: float) -> NoReturn:
    check_range(function, f"trials{suffix}", n, 0.0, largest)
    hint = "For ups and downs, pass (ups, ups + downs)." if n < k <= largest else ""
    reject(function, f"successes{suffix}", k, f"between 0 and trials{suffix} ({show(n)})", hint)


@inline
def is_level(confidence: float, sides: float) -> bool:
    return 0.5 <= confidence < 1.0 and 1 <= sides <= 2


@inline
def check_level(function: str, confidence: float, sides: float) -> None:
    if not is_level(confidence, sides):
        reject_level(function, confidence, sides)


def reject_level(function: str, confidence: float, sides: float) -> NoReturn:
    if not 1 <= sides <= 2:
        reject(function, "sides", sides, "1 or 2", "")
    hint = ""
    if 0.0 < confidence < 0.5:
        hint = "Pass the confidence level, not alpha: 0.95 for an alpha of 0.05."
    elif 1.0 <= confidence < 10.0:
        hint = "Pass the confidence level, not a z value: 0.95 for a z of 1.96."
    elif 10.0 <= confidence <= 100.0:
        hint = "Pass a fraction, not a percentage: 0.95 for 95%."
    reject(function, "confidence", confidence, "at least 0.5 and less than 1", hint)


@inline
def choose(function: str, argument: str, name: str, options: tuple[str, ...]) -> str:
    """The option that `name` spells."""
    return name if name in options else match_option(function, argument, name, options)


def match_option(function: str, argument: str, name: str, options: tuple[str, ...]) -> str:
    folded = fold_option(name)
    valid = ""
    for option in options:
        if fold_option(option) == folded:
            return option
        valid = option if valid == "" else f"{valid}, {option}"
    fail(function, f'{argument} is "{name}", but must be one of {valid}', "")
