"""Arithmetic on doubles, where rounding or the ends of their range matter."""

from math import exp, expm1, log, log1p

from .directives import inline

MAX_COUNT = 2.0**53  # up to here, a double holds every whole number
SPLITTER = 134217729.0  # 2^27 + 1
LEAST_SIZE = 1e-30  # fewer trials or values than this are none
FAINT = 1e-30  # stands in for anything smaller, whose products could underflow
CERTAIN = 100.0  # log-odds that stand in for any larger, whose chances' products could underflow


@inline
def product_or_zero(a: float, b: float) -> float:
    """A product that may underflow to 0, where PostgreSQL's `*` would raise."""
    return a * b


@inline
def quotient_or_limit(a: float, b: float) -> float:
    """For b > 0, a quotient that may be 0 or infinite, where PostgreSQL's `/` would raise."""
    return a / b


def exp_in_range(x: float) -> float:
    """For x > -745, which spares SQL the test that `exp` compiles to."""
    return exp(x)


def is_whole(x: float) -> bool:
    """For finite x."""
    return x.is_integer()


def round_down(x: float) -> float:
    return x // 1.0


@inline
def polynomial(x: float, coefficients: tuple[float, ...]) -> float:
    """By Horner's rule, from the constant term up."""
    if len(coefficients) == 1:
        return coefficients[0]
    return polynomial(x, coefficients[1:]) * x + coefficients[0]


def product_error(a: float, b: float) -> float:
    """What rounding drops from a·b (Dekker, 1971)."""
    a_high = SPLITTER * a - (SPLITTER * a - a)
    b_high = SPLITTER * b - (SPLITTER * b - b)
    a_low = a - a_high
    b_low = b - b_high
    return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low


@inline
def expit(t: float) -> float:
    """The probability that has these log-odds."""
    return 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))


@inline
def complement(log_p: float) -> float:
    """1 - p. The first form makes the two add up to 1, and the second keeps a small result."""
    return 1.0 - exp(log_p) if log_p < -0.1 else 0.0 - expm1(log_p)


def log_complement(log_p: float) -> float:
    """ln(1 - p), for p < 1."""
    return log1p(-exp(log_p)) + 0.0 if log_p < -0.7 else log(-expm1(log_p))
