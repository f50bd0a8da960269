"""Errors, cancels and numpy, as a PL/Python function meets them."""

import os
import sys

# statistics.NormalDist's own C routine (Wichura's AS 241), without that module's 10 ms import.
from _statistics import _normal_dist_inv_cdf  # type: ignore[import-not-found]  # noqa: F401
from collections.abc import Callable
from functools import lru_cache
from math import atanh, erfc, exp, expm1, isnan, log, log1p, log10, nan, sqrt, tanh  # noqa: F401
from typing import Any, NoReturn

plpy: Any
FUNCTION: str  # the public name, which each body sets

OLDEST_SCIPY = (1, 10)


def raise_error(function: str, message: str, hint: str, sqlstate: str) -> NoReturn:
    # PL/Python opens the message with the exception's class, so the class is named to suit.
    error = type(function, (plpy.Error,), {"__module__": "builtins"})(message)
    error.sqlstate = sqlstate
    error.hint = hint or None
    raise error


def refuse(message: str, hint: str) -> NoReturn:
    raise_error(FUNCTION, message, hint, "22023")


def give_up(message: str) -> NoReturn:
    raise_error("rankstats", message, "", "XX000")


def hide_frames(error: BaseException) -> None:
    """From Python 3.11, keeps its frames out of the CONTEXT of an error that is raised again."""
    error.__traceback__ = None


@lru_cache
def server_flag(name: str) -> Any:
    """True while the backend has it set. None if it has no such flag, or it cannot be read."""
    try:
        import ctypes

        return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == "posix" else None
    except (ImportError, ValueError):
        return None


def allow_cancel() -> None:
    """PostgreSQL acts on a pending interrupt when it sends a message or runs a query.

    A message would be noise for a harmless interrupt. A query opens a subtransaction, which is an
    error anywhere in a parallel plan before PostgreSQL 17, the first with transaction_timeout.
    """
    if not server_flag("InterruptPending"):
        return
    if server_flag("QueryCancelPending") or server_flag("ProcDiePending"):
        plpy.info("rankstats: interrupted")
    elif server_flag("TransactionTimeoutPending") is not None:
        plpy.execute("SELECT")


import_numpy: Callable[[], None]  # each body defines it, with the imports that it needs


@lru_cache
def numpy_problem() -> str:
    # Left alone, the BLAS starts threads as it loads, and a backend must have only one.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[library + "_NUM_THREADS"] = "1"
    try:
        import scipy

        if tuple(map(int, scipy.__version__.split(".")[:2])) < OLDEST_SCIPY:
            return "has scipy " + scipy.__version__ + ", which is older than 1.10"
        import_numpy()
    except Exception as error:  # a build for another numpy or a newer CPU raises no ImportError
        return "cannot import numpy and scipy (" + str(error).strip().partition("\n")[0] + ")"
    return ""


def numpy_status() -> str:
    python = os.path.join(sys.prefix, "bin", "python" + ".".join(map(str, sys.version_info[:2])))
    if numpy_problem():
        return "the portable form, since the server's Python, " + python + ", " + numpy_problem()
    versions = [name + " " + sys.modules[name].__version__ for name in ("numpy", "scipy")]
    return " and ".join(versions) + ", in the server's Python, " + python
