"""What a kernel asks of the place it runs in.

These versions serve plain Python. Inside a server the build swaps in the ones of the same name
from `build/runtime/` and `sql/`.
"""

from collections.abc import Callable
from typing import NoReturn, TypeVar

Kernel = TypeVar("Kernel", bound=Callable[..., object])


class BadInputError(ValueError):
    """Plain Python's form of SQLSTATE 22023."""


def inline(kernel: Kernel) -> Kernel:
    """Ask the build to expand this kernel where it is called: a call costs more than it does."""
    return kernel


def fail(function: str, message: str, hint: str) -> NoReturn:
    raise BadInputError(f"{function}: {message}. {hint}" if hint else f"{function}: {message}")


def need_scipy(function: str, feature: str) -> None:
    """Precedes every use of numpy or scipy, which a server imports only at this point."""


def allow_cancel() -> None:
    """Marks a point in long work where a server may honour a cancel or a statement_timeout."""
