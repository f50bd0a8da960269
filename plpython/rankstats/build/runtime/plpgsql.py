"""The numerical primitives that PostgreSQL lacks, in the subset that the build translates."""

from math import atanh, exp, inf, log, sqrt

from rankstats.kernels.host import inline

LOG_SMALLEST = -745.13  # just above ln 2^-1075, where a result rounds to 0
LOG_LARGEST = 709.78


@inline
def exp_or_zero(x: float) -> float:
    return exp(x) if x > LOG_SMALLEST else 0.0


@inline
def log1p(x: float) -> float:
    if abs(x) < 1e-17:
        return x
    return 2.0 * atanh(x / (2.0 + x)) if x > -0.5 else log(1.0 + x)


@inline
def times(a: float, b: float) -> float:
    return a * b if abs(a) > 1e-150 and abs(b) > 1e-150 else small_product(a, b)


def small_product(a: float, b: float) -> float:
    if a == 0.0 or b == 0.0 or log(abs(a)) + log(abs(b)) < LOG_SMALLEST:
        return 0.0
    return a * b


@inline
def over(a: float, b: float) -> float:
    """For b > 0."""
    return a / b if 1e-150 < abs(a) < 1e150 and 1e-150 < b < 1e150 else extreme_quotient(a, b)


def extreme_quotient(a: float, b: float) -> float:
    if a == 0.0 or log(abs(a)) - log(b) < LOG_SMALLEST:
        return 0.0
    if log(abs(a)) - log(b) > LOG_LARGEST:
        return inf if a > 0.0 else -inf
    return a / b


@inline
def horner(
    r: float, c7: float, c6: float, c5: float, c4: float, c3: float, c2: float, c1: float, c0: float
) -> float:
    return ((((((c7 * r + c6) * r + c5) * r + c4) * r + c3) * r + c2) * r + c1) * r + c0


# fmt: off
@inline
def normal_quantile(p: float) -> float:
    """Φ⁻¹(p) by Wichura's rational functions (Algorithm AS 241, 1988), as Python computes it."""
    q = p - 0.5
    if abs(q) <= 0.425:
        r = 0.180625 - q * q
        return horner(
            r, 2509.0809287301227, 33430.57558358813, 67265.7709270087, 45921.95393154987,
            13731.69376550946, 1971.5909503065513, 133.14166789178438, 3.3871328727963665,
        ) * q / horner(
            r, 5226.495278852854, 28729.085735721943, 39307.89580009271, 21213.794301586597,
            5394.196021424751, 687.1870074920579, 42.31333070160091, 1.0,
        )
    r = sqrt(-log(min(p, 1.0 - p)))
    if r <= 5.0:
        r -= 1.6
        size = horner(
            r, 0.0007745450142783414, 0.022723844989269184, 0.2417807251774506, 1.2704582524523684,
            3.6478483247632045, 5.769497221460691, 4.630337846156546, 1.4234371107496835,
        ) / horner(
            r, 1.0507500716444169e-09, 0.0005475938084995345, 0.015198666563616457,
            0.14810397642748008, 0.6897673349851, 1.6763848301838038, 2.053191626637759, 1.0,
        )
    else:
        r -= 5.0
        size = horner(
            r, 2.0103343992922881e-07, 2.7115555687434876e-05, 0.0012426609473880784,
            0.026532189526576124, 0.29656057182850487, 1.7848265399172913, 5.463784911164114,
            6.657904643501103,
        ) / horner(
            r, 2.0442631033899397e-15, 1.421511758316446e-07, 1.8463183175100548e-05,
            0.0007868691311456133, 0.014875361290850615, 0.1369298809227358, 0.599832206555888, 1.0,
        )
    return -size if q < 0.0 else size
# fmt: on
