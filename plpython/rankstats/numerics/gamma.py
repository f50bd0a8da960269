"""The gamma function and its relatives, as what is left of them beside Stirling's formula."""

from math import log, log1p

from .directives import inline
from .floats import is_whole, polynomial

SERIES_FROM = 20.0
# δ(1) to δ(19), after a placeholder for the index 0.
STIRLING_ERRORS = (
    0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093,
    0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096,
    0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953,
    0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404,
    0.004901395948434738, 0.004629153749334028, 0.004385560249232324,
)  # fmt: skip
# -B(2j)/2j, from the Bernoulli numbers. From x = 10 on, the next term is under 1e-15.
SLOPE_SERIES = (-1 / 12, 1 / 120, -1 / 252, 1 / 240, -1 / 132, 691 / 32760)
# (x + j)(x + 21 - j) is x(x + 21) plus these, for j from 1 to 10.
RISING_PAIRS = tuple(float(j * (21 - j)) for j in range(1, 11))


@inline
def stirling_fraction(x: float) -> float:
    """δ(x) for x ≥ 20, by Stieltjes' continued fraction. Peak error 7e-16."""
    return 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))


@inline
def product_of_ratios(u: float, pairs: tuple[float, ...], divisor: float) -> float:
    if len(pairs) == 1:
        return (u + pairs[0]) / divisor
    return (u + pairs[0]) / divisor * product_of_ratios(u, pairs[1:], divisor)


def shifted_stirling_error(x: float) -> float:
    """δ(x) from δ(x + 20), for small x."""
    top = x + SERIES_FROM
    rising = product_of_ratios(x * (x + 21.0), RISING_PAIRS, top * top)
    return stirling_fraction(top) + (x + 0.5) * log(top / x) - (SERIES_FROM + log(rising))


@inline
def stirling_error(x: float) -> float:
    """δ(x) = ln x! - ln(√(2πx) (x/e)^x), for x > 0."""
    if x >= 300.0:
        return 1.0 / 12.0 / (x + 1.0 / 30.0 / x)  # the fraction's later terms no longer show
    if x >= SERIES_FROM:
        return stirling_fraction(x)
    return STIRLING_ERRORS[int(x)] if is_whole(x) else shifted_stirling_error(x)


@inline
def stirling_slope(x: float) -> float:
    """δ'(x) for x ≥ 10."""
    inverse_square = 1.0 / (x * x)
    return inverse_square * polynomial(inverse_square, SLOPE_SERIES)


@inline
def digamma_remainder(x: float) -> float:
    """ψ(x) - ln x. Differences of ψ cancel in their logs, which callers combine on paper."""
    if x >= 10.0:
        return stirling_slope(x) - 0.5 / x
    top = x + 10.0
    u = x * (x + 9.0)  # 1/(x + j) + 1/(x + 9 - j) is (2x + 9)/(u + j(9 - j))
    pairs = 1.0 / u + 1.0 / (u + 8.0) + 1.0 / (u + 14.0) + 1.0 / (u + 18.0) + 1.0 / (u + 20.0)
    return stirling_slope(top) - 0.5 / top + log(top / x) - (2.0 * x + 9.0) * pairs


def log_gamma_rise(x: float, rise: float) -> float:
    """ln Γ(x + rise) - ln Γ(x), which keeps its digits however small the rise is, up to 1."""
    total = 0.0
    for _ in range(int(max(SERIES_FROM + 1.0 - x, 0.0))):
        total -= log1p(rise / x)
        x += 1.0
    if rise > 1e-4:
        total += stirling_fraction(x + rise) - stirling_fraction(x)
    else:
        total += rise * stirling_slope(x + 0.5 * rise)
    return total + ((x + rise - 0.5) * log1p(rise / x) - rise) + rise * log(x)
