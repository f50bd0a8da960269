"""Operations that Python has and PostgreSQL lacks. Their SQL twins go by the same names."""

# statistics.NormalDist's own C routine (Wichura's AS 241), without that module's 10 ms import.
from _statistics import _normal_dist_inv_cdf  # type: ignore[import-not-found]
from math import exp

from .host import inline


@inline
def normal_quantile(p: float) -> float:
    """Φ⁻¹(p) for 0 < p < 1."""
    return _normal_dist_inv_cdf(p, 0.0, 1.0)  # type: ignore[no-any-return]


@inline
def times(a: float, b: float) -> float:
    """A product that may underflow to 0, where PostgreSQL's `*` would raise."""
    return a * b


@inline
def over(a: float, b: float) -> float:
    """A quotient that may underflow or overflow, where PostgreSQL's `/` would raise."""
    return a / b


@inline
def exp_or_zero(x: float) -> float:
    return exp(x)


def show(x: float) -> str:
    """A number as PostgreSQL prints it."""
    if 1e15 <= abs(x) < 1e16:
        return format(x, ".15e").partition("e")[0].rstrip("0").rstrip(".") + "e+15"
    text = repr(float(x)).replace("nan", "NaN").replace("inf", "Infinity")
    return text[:-2] if text.endswith(".0") else text


def fold_option(name: str) -> str:
    """Lower case by ASCII rules, whatever the locale, with `-` and space as `_`."""
    return name.encode().lower().decode().replace("-", "_").replace(" ", "_")


def is_flat(values: list[float | None]) -> bool:
    return not (values and isinstance(values[0], list))
