"""What PostgreSQL lacks, or raises on where Python gives 0. The compiler swaps these in for SQL."""

from math import atanh, exp, inf, log, tanh

from . import normal
from .directives import inline, inline_in_statements
from .floats import exp_in_range, round_down

LOG_SMALLEST = -745.13  # just above ln 2^-1075, where a result rounds to 0
LOG_LARGEST = 709.78


@inline
def exp_or_zero(x: float) -> float:
    return exp_in_range(x) if x > LOG_SMALLEST else 0.0


@inline
def log1p(x: float) -> float:
    if abs(x) < 1e-17:
        return x
    return 2.0 * atanh(x / (2.0 + x)) if -0.5 < x < 1.0 else log(1.0 + x)


def expm1(x: float) -> float:
    if abs(x) < 1e-17:
        return x
    return tanh(0.5 * x) * (exp(x) + 1.0)


@inline
def product_or_zero(a: float, b: float) -> float:
    return a * b if abs(a) > 1e-150 and abs(b) > 1e-150 else small_product(a, b)


def small_product(a: float, b: float) -> float:
    if a == 0.0 or b == 0.0 or log(abs(a)) + log(abs(b)) < LOG_SMALLEST:
        return 0.0
    return a * b


@inline
def quotient_or_limit(a: float, b: float) -> float:
    return a / b if 1e-150 < abs(a) < 1e150 and 1e-150 < b < 1e150 else extreme_quotient(a, b)


def extreme_quotient(a: float, b: float) -> float:
    if a == 0.0 or log(abs(a)) - log(b) < LOG_SMALLEST:
        return 0.0
    if log(abs(a)) - log(b) > LOG_LARGEST:
        return inf if a > 0.0 else -inf
    return a / b


@inline_in_statements
def squared_z(confidence: float, sides: int) -> float:
    z = normal.critical_z(confidence, sides)
    return z * z


@inline
def critical_z_and_square(confidence: float, sides: int) -> normal.CriticalZ:
    """Inlined SQL works out each mention of a level that varies, so the square is one mention."""
    return normal.CriticalZ(normal.critical_z(confidence, sides), squared_z(confidence, sides))


@inline
def is_vectorised() -> bool:
    return False


def erfc_by_series(x: float) -> float:
    """For PostgreSQL 15. x² is split at a multiple of 1/64, whose square is exact."""
    size = min(abs(x), 28.0)
    if size < 1e-17:
        return 1.0
    head = round_down(64.0 * size) / 64.0
    scaled = normal.scaled_erfc(size) * exp((head - size) * (head + size))
    tail = product_or_zero(scaled, exp(-head * head))
    return tail if x > 0.0 else 2.0 - tail
