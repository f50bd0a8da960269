"""A column as an array literal, which costs more to write and to read than a model does to run.

A column in halves becomes integers of twice its values, which PostgreSQL reads fastest, with -1 for
NaN. No literal says NULL, since what that means depends on the setting array_nulls.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import floor, log10
from typing import Any

import numpy as np

from .vectors import Vector


class Memo(dict[float, str]):
    """Small groups return the same few numbers over and over. lru_cache is slower at this."""

    def __init__(self, spell: Callable[[float], str]) -> None:
        self.spell = spell

    def __missing__(self, x: float) -> str:
        if len(self) >= 16384:
            self.clear()
        self[x] = text = self.spell(x + 0.0)
        return text


@lru_cache
def spellings(in_halves: bool) -> Memo:
    return Memo((lambda x: str(int(x + x)) if x == x else "-1") if in_halves else repr)


def list_literal(column: Sequence[float], in_halves: bool) -> str:
    texts = spellings(in_halves)
    return "{" + ",".join([texts[x] for x in column]) + "}"


def as_words(texts: Any) -> Vector:
    """Four characters to a number, which numpy moves far faster than it does strings."""
    return np.frombuffer("".join(texts).encode(), np.uint32)


@lru_cache
def words_of(pattern: str, start: int, stop: int) -> Vector:
    return as_words(pattern % each for each in range(start, stop))


def last_digits(numbers: Vector, words: int) -> list[Vector]:
    """What is left of each number without its last few words of digits, and then those words."""
    found: list[Vector] = []
    for _ in range(words):
        rest = numbers // 10000
        found.insert(0, words_of("%04d", 0, 10000).take(numbers - rest * 10000))
        numbers = rest
    return [numbers, *found]


@lru_cache(None)
def decimal_scale(exponent: int) -> tuple[int, float, int]:
    """2^exponent as (whole + fraction) * 10^power, with a whole of two digits."""
    power = floor(exponent * log10(2)) - 1
    above = 2 ** max(exponent, 0) * 10 ** max(-power, 0)
    below = 2 ** max(-exponent, 0) * 10 ** max(power, 0)
    return above // below, above % below / below, power


def decimal_words(column: Vector) -> list[Vector]:
    """A sign, 18 digits and a power of ten, which read back as exactly the same double.

    The next double is at least 5 units of the last digit away, and rounding here costs under 2.
    """
    fractions, exponents = np.frexp(column)
    lowest = int(exponents.min())
    scales = (decimal_scale(each - 53) for each in range(lowest, int(exponents.max()) + 1))
    wholes, parts, powers = zip(*scales)  # noqa: B905
    scale, mantissas = exponents - lowest, np.abs(fractions) * 2.0**53
    numbers = mantissas.astype(np.int64) * np.take(wholes, scale)
    first, *others = last_digits(numbers + (mantissas * np.take(parts, scale)).astype(np.int64), 4)
    signed = np.concatenate([words_of(",+%02d", 0, 100), words_of(",-%02d", 0, 100)])
    pattern = "e%+03d" if max(map(abs, powers)) < 100 else "e%+07d"
    endings = as_words(pattern % each for each in powers).reshape(len(powers), -1)
    return [signed.take(first + 100 * (fractions < 0.0)), *others, endings.take(scale, axis=0)]


def doubled_words(column: Vector) -> list[Vector]:
    numbers = (column + column).astype(np.int32)
    first, *others = last_digits(numbers, 1 if numbers.max() < 10**7 else 2)
    return [words_of(",%03d", 0, 1000).take(first), *others]


def vector_literal(column: Vector, in_halves: bool) -> str:
    """Each number has the same width, and a comma before it."""
    is_finite = np.isfinite(column)
    plain = column if is_finite.all() else np.where(is_finite, column, 0.0)
    cells = np.column_stack(doubled_words(plain) if in_halves else decimal_words(plain))
    if plain is not column:
        odd = {
            ",-1" if in_halves else ",nan": np.isnan(column),
            ",inf": column == np.inf,
            ",-inf": column == -np.inf,
        }
        for text, rows in odd.items():
            cells[rows] = as_words(text.ljust(cells[0].nbytes))
    return "{" + str(cells.data.cast("B")[1:], "ascii") + "}"
