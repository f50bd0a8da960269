"""Φ⁻¹ by Wichura's rational functions (Algorithm AS 241, 1988), whose peak error is 1e-16.

Python has the same ones built in, so this serves SQL alone.
"""

from math import log, sqrt

from .directives import inline
from .floats import polynomial

# Each pair is a numerator and a denominator.
# fmt: off
CENTRE = (
    (3.3871328727963665, 133.14166789178438, 1971.5909503065513, 13731.69376550946,
     45921.95393154987, 67265.7709270087, 33430.57558358813, 2509.0809287301227),
    (1.0, 42.31333070160091, 687.1870074920579, 5394.196021424751,
     21213.794301586597, 39307.89580009271, 28729.085735721943, 5226.495278852854),
)
NEAR_TAIL = (
    (1.4234371107496835, 4.630337846156546, 5.769497221460691, 3.6478483247632045,
     1.2704582524523684, 0.2417807251774506, 0.022723844989269184, 0.0007745450142783414),
    (1.0, 2.053191626637759, 1.6763848301838038, 0.6897673349851,
     0.14810397642748008, 0.015198666563616457, 0.0005475938084995345, 1.0507500716444169e-09),
)
FAR_TAIL = (
    (6.657904643501103, 5.463784911164114, 1.7848265399172913, 0.29656057182850487,
     0.026532189526576124, 0.0012426609473880784, 2.7115555687434876e-05, 2.0103343992922881e-07),
    (1.0, 0.599832206555888, 0.1369298809227358, 0.014875361290850615,
     0.0007868691311456133, 1.8463183175100548e-05, 1.421511758316446e-07, 2.0442631033899397e-15),
)
# fmt: on
USUAL_TAIL = (1.0 - 0.95) / 2.0
USUAL_Z = 1.9599639845400536  # as these functions round it


def far_tail_size(r: float) -> float:
    return polynomial(r, FAR_TAIL[0]) / polynomial(r, FAR_TAIL[1])


@inline
def central_quantile(q: float) -> float:
    """Φ⁻¹(½ + q) for |q| ≤ 0.425."""
    r = 0.180625 - q * q
    return polynomial(r, CENTRE[0]) * q / polynomial(r, CENTRE[1])


@inline
def tail_size(tail: float) -> float:
    depth = sqrt(-log(tail))
    r = depth - 1.6
    near = polynomial(r, NEAR_TAIL[0]) / polynomial(r, NEAR_TAIL[1])
    return near if depth <= 5.0 else far_tail_size(depth - 5.0)


@inline
def normal_quantile(p: float) -> float:
    if abs(p - 0.5) <= 0.425:
        return central_quantile(p - 0.5)
    return (-1.0 if p < 0.5 else 1.0) * tail_size(min(p, 1.0 - p))


@inline
def upper_quantile(tail: float) -> float:
    """The same bits as -Φ⁻¹(tail), for a tail up to ½, in fewer steps."""
    if tail == USUAL_TAIL:
        return USUAL_Z
    return central_quantile(0.5 - tail) if 0.5 - tail <= 0.425 else tail_size(tail)
