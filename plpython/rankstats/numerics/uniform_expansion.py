"""The incomplete beta function near its mean, by Temme's uniform expansion (1987).

A continued fraction needs more terms there the larger the shapes are, and this needs fewer. Let y
be x in sds from the mean, and u the signed root of twice the deviance. The density of u is then
φ(u)·u/y, where y·y' = u(1 + sy - ty²), s = (a - b)/√(ab(a + b)) and t = 1/(a + b). So u/y has a
power series in u, whose terms integrate against φ in closed form.
"""

from fractions import Fraction
from itertools import zip_longest
from math import erfc, exp, log, sqrt

from .directives import inline
from .floats import polynomial
from .normal import SQRT_HALF, SQRT_TAU, scaled_erfc

# The series converges for u² < 4π·min(a, b). Within these limits its peak error is 2e-14.
DEGREE = 15
LEAST_SHAPE = 30.0
MOST_DEVIANCE_PER_SHAPE = 0.1

Terms = list[Fraction]  # a polynomial in ρ = ab/(a + b)²


def add(*polynomials: Terms) -> Terms:
    return [sum(terms, Fraction()) for terms in zip_longest(*polynomials, fillvalue=Fraction())]


def multiply(first: Terms, second: Terms, factor: Fraction | int, both_odd: bool) -> Terms:
    """With h = 1/a + 1/b as the unit, t is ρ, and two odd orders leave a factor s² = 1 - 4ρ."""
    product = add(
        *([Fraction()] * i + [factor * a * b for b in second] for i, a in enumerate(first))
    )
    return multiply(product, [Fraction(1), Fraction(-4)], 1, False) if both_odd else product


def density_series() -> list[tuple[float, ...]]:
    """Term j of u/y, over s (if j is odd) and h^⌊j/2⌋."""
    one, rho = [Fraction(1)], [Fraction(0), Fraction(1)]
    y, square, inverse = [one], [one], [one]  # the terms of y/u, of its square, and of u/y
    for j in range(1, DEGREE + 1):
        scale = Fraction(2, j + 2)
        bend = multiply(rho, square[j - 2], -scale, False) if j > 1 else []
        square.append(add(multiply(one, y[j - 1], scale, j % 2 == 0), bend))
        both_odd = [i % 2 == 1 and j % 2 == 0 for i in range(j + 1)]
        crossed = add(*(multiply(y[i], y[j - i], -1, both_odd[i]) for i in range(1, j)))
        y.append([term / 2 for term in add(square[j], crossed)])
        inverse.append(
            add(*(multiply(y[i], inverse[j - i], -1, both_odd[i]) for i in range(1, j + 1)))
        )
    return [tuple(map(float, terms[: j // 2 + 1])) for j, terms in enumerate(inverse)]


SERIES = density_series()
ODD_TERMS, EVEN_TERMS = tuple(SERIES[1::2]), tuple(SERIES[2::2])


@inline
def integrated(
    terms: tuple[tuple[float, ...], ...], order: float, rho: float, h: float, reach: float
) -> tuple[float, float]:
    """By parts, ∫u^j·φ is w^(j-1)·φ(w) + (j - 1)∫u^(j-2)·φ, so each term hands on to a lower one.

    Gives what reaches the first of these terms, and the sum of the parts in φ(w).
    """
    if len(terms) == 1:
        last = polynomial(rho, terms[0])
        return last, last
    handed_on, later = integrated(terms[1:], order + 2.0, rho, h, reach)
    weight = polynomial(rho, terms[0]) + (order + 1.0) * h * handed_on
    return weight, weight + reach * later


@inline
def log_tail_near_mean(a: float, b: float, deviance: float, is_below_mean: bool) -> float:
    n = a + b
    h = 1.0 / a + 1.0 / b
    rho = 1.0 / (h * n)
    w = sqrt(2.0 * deviance) if is_below_mean else -sqrt(2.0 * deviance)
    reach = 2.0 * h * deviance
    _, odd = integrated(ODD_TERMS, 1.0, rho, h, reach)
    second, even = integrated(EVEN_TERMS, 2.0, rho, h, reach)
    correction = ((a - b) / n * sqrt(h) * odd + h * w * even) / (SQRT_TAU * (1.0 + h * second))
    if w < 20.0:
        return log(0.5 * erfc(SQRT_HALF * w) + exp(-deviance) * correction)
    return log(0.5 * scaled_erfc(SQRT_HALF * w) + correction) - deviance
