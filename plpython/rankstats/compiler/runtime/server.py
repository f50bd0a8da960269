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
    """Keeps Python's frames out of the CONTEXT of an error that a bare raise passes on."""
    error.__traceback__ = None
    if sys.version_info[:2] < (3, 11):  # where the thread holds a traceback of its own
        import ctypes

        held = [ctypes.py_object(type(error)), ctypes.py_object(error)]
        for each in held:
            ctypes.pythonapi.Py_IncRef(each)
        ctypes.pythonapi.PyErr_SetExcInfo(*held, None)


@lru_cache
def interrupt_flags() -> list[Any]:
    import ctypes

    names = ("QueryCancelPending", "ProcDiePending") if os.name == "posix" else ()
    return [ctypes.c_int.in_dll(ctypes.CDLL(None), name) for name in names]


def allow_cancel() -> None:
    """Sending a message makes PostgreSQL act on a pending cancel, so send one only then.

    An empty query would be simpler, but it opens a subtransaction, which before PostgreSQL 17 is
    an error anywhere in a parallel plan.
    """
    for flag in interrupt_flags():
        if flag.value:
            plpy.info("rankstats: interrupted")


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
    except (ImportError, ValueError) as error:  # ValueError: built for another numpy
        return "cannot import numpy and scipy (" + str(error).strip().partition("\n")[0] + ")"
    return ""


def numpy_status() -> str:
    python = os.path.join(sys.prefix, "bin", "python" + ".".join(map(str, sys.version_info[:2])))
    if numpy_problem():
        return "the portable form, since the server's Python, " + python + ", " + numpy_problem()
    versions = [name + " " + sys.modules[name].__version__ for name in ("numpy", "scipy")]
    return " and ".join(versions) + ", in the server's Python, " + python
