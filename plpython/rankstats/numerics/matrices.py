"""Symmetric positive definite systems. A matrix is a list of its rows, end to end."""

from collections.abc import Callable
from math import sqrt

from .directives import inline

# Rows that one statement adds. In PL/pgSQL, eight together cost as much as three one by one.
ROWS_AT_ONCE = 8

Terms = tuple[tuple[float, int], ...]  # each row's multiple, and where the row starts


@inline
def unless_tiny(x: float) -> float:
    """Or products of it would underflow, which is an error in PostgreSQL."""
    return x if abs(x) > 1e-60 else 0.0


@inline
def dot(left: list[float], right: list[float]) -> float:
    return sum(a * b for a, b in zip(left, right, strict=True))


@inline
def conjugate_gradients(
    times: Callable[[list[float]], list[float]],
    diagonal: list[float],
    targets: list[float],
    tolerance: float,
) -> list[float]:
    """x in A·x = targets, until the residual has shrunk to `tolerance` of them.

    A is known only by its diagonal, which scales the steps, and by its product with a vector.
    """
    size = len(targets)
    x = [0.0] * size
    direction = [0.0] * size
    residuals = [unless_tiny(each) for each in targets]
    goal = tolerance * tolerance * sum(r * r / d for r, d in zip(residuals, diagonal, strict=True))
    last_error = 1.0
    for _ in range(100_000):
        error = sum(r * r / d for r, d in zip(residuals, diagonal, strict=True))
        if error <= goal:
            return x
        carried = error / last_error
        direction = [
            unless_tiny(residuals[i] / diagonal[i] + carried * direction[i]) for i in range(size)
        ]
        product = times(direction)
        curvature = dot(direction, product)
        if curvature <= 0.0:
            return x
        stride = error / curvature
        x = [x[i] + stride * direction[i] for i in range(size)]
        residuals = [unless_tiny(residuals[i] - stride * product[i]) for i in range(size)]
        last_error = error
    raise ArithmeticError("conjugate gradients did not converge")


@inline
def terms_from(multiples: list[float], rows: list[int], first: int, count: int) -> Terms:
    """Past the last row, the multiples are 0."""
    if count == 0:
        return ()
    row = rows[min(first, len(rows) - 1)]
    term = multiples[row] if first < len(rows) else 0.0, row * len(multiples)
    return (term, *terms_from(multiples, rows, first + 1, count - 1))


@inline
def sum_of_terms(terms: Terms, matrix: list[float], column: int) -> float:
    term = terms[0][0] * matrix[terms[0][1] + column]
    return term if len(terms) == 1 else term + sum_of_terms(terms[1:], matrix, column)


def sum_of_rows(upper: list[float], multiples: list[float], first_column: int) -> list[float]:
    """Of an upper triangular matrix, each row times its multiple. A multiple of 0 costs nothing."""
    size = len(multiples)
    rows = [row for row in range(size) if multiples[row] != 0.0]
    total = [0.0] * size
    for batch in range((len(rows) + ROWS_AT_ONCE - 1) // ROWS_AT_ONCE):
        terms = terms_from(multiples, rows, batch * ROWS_AT_ONCE, ROWS_AT_ONCE)
        for column in range(max(first_column, rows[batch * ROWS_AT_ONCE]), size):
            total[column] += sum_of_terms(terms, upper, column)
    return total


def variances_about_mean(
    diagonal: list[float], above: list[float], shares: list[float]
) -> list[float]:
    """Var(xᵢ − Σ shareⱼ·xⱼ), from the diagonal of x's precision matrix and the part above it.

    With that matrix UᵀU, x is U⁻¹ times independent noise. So each variance is the squared distance
    from a row of U⁻¹ to their mean, and a large variance that all share never has to cancel.
    U stays sparse longest, and so is found soonest, if the rows with the most zeros come first.
    """
    size = len(shares)
    upper = [0.0] * (size * size)
    for i in range(size):
        row = i * size
        known = sum_of_rows(upper, [upper[k * size + i] for k in range(size)], i)
        pivot = sqrt(diagonal[i] - known[i])
        upper[row + i] = pivot
        for j in range(i + 1, size):
            upper[row + j] = unless_tiny((above[row + j] - known[j]) / pivot)
    for step in range(size):  # from the last row up, U becomes U⁻¹
        i = size - 1 - step
        row = i * size
        pivot = upper[row + i]
        known = sum_of_rows(upper, [upper[row + k] if k > i else 0.0 for k in range(size)], i)
        upper[row + i] = 1.0 / pivot
        for j in range(i + 1, size):
            upper[row + j] = unless_tiny(-known[j] / pivot)
    mean = sum_of_rows(upper, shares, 0)
    variances = [0.0] * size
    for i in range(size):
        gaps = [upper[i * size + j] - mean[j] for j in range(size)]
        variances[i] = dot(gaps, gaps)
    return variances
