"""The host, as a PL/Python function sees it."""

import os
import sys
from typing import Any, NoReturn

plpy: Any
SD: dict[str, Any]

OLDEST_SCIPY = (1, 17)  # before it, betainc is off by 5e-5 at n = 1e12


def import_deferred() -> None:
    """The build fills this with the numpy and scipy imports that a function needs."""


def raise_error(function: str, message: str, hint: str, sqlstate: str) -> NoReturn:
    # PL/Python opens the message with the exception's class, so the class is named to suit.
    error = type(function, (plpy.Error,), {"__module__": "builtins"})(message)
    error.sqlstate = sqlstate
    error.hint = hint or None
    raise error


def fail(function: str, message: str, hint: str) -> NoReturn:
    raise_error(function, message, hint, "22023")


def allow_cancel() -> None:
    """Sending a message makes PostgreSQL act on a pending cancel, so send one only then.

    An empty query would be simpler, but it opens a subtransaction, which before PostgreSQL 17 is
    an error anywhere in a parallel plan.
    """
    import ctypes

    for flag in ("QueryCancelPending", "ProcDiePending"):
        if os.name == "posix" and ctypes.c_int.in_dll(ctypes.CDLL(None), flag).value:
            plpy.info("rankstats: interrupted")


def is_recent_scipy(version: str) -> bool:
    return tuple(map(int, version.split(".")[:2])) >= OLDEST_SCIPY


def scipy_problem() -> str | None:
    # Left alone, the BLAS starts threads as it loads, and a backend must have only one.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    try:
        import scipy

        if is_recent_scipy(scipy.__version__):
            return None
        found = f"has scipy {scipy.__version__}"
    except ImportError as error:
        found = f"cannot import scipy ({error})"
    python = os.path.join(sys.prefix, "bin", "python" + ".".join(map(str, sys.version_info[:2])))
    oldest = ".".join(map(str, OLDEST_SCIPY))
    return (
        f"the server's Python, {python}, {found}. On the server, run "
        f"{python} -m pip install --target DIR 'scipy>={oldest}' "
        "and restart PostgreSQL with PYTHONPATH=DIR"
    )


def need_scipy(function: str, feature: str) -> None:
    if "scipy" not in SD:
        problem = scipy_problem()
        if problem:
            raise_error(function, f"{feature} needs scipy, but {problem}", "", "0A000")
        import_deferred()
        SD["scipy"] = True
