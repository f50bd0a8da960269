"""Requests to the compiler. In plain Python they change nothing."""

from collections.abc import Callable
from typing import TypeVar

Function = TypeVar("Function", bound=Callable[..., object])


def inline(function: Function) -> Function:
    """Expand it where it is called. Only then may it take or return tuples and functions."""
    vars(function)["is_inline"] = True
    return function


def inline_in_statements(function: Function) -> Function:
    """As `inline`, but a call in an inlined SQL function, which has no variables and must be short.

    The planner works such a call out once if its arguments are constants.
    """
    vars(function)["needs_variables"] = True
    return inline(function)


def remembered(function: Function) -> Function:
    """In PL/Python, keep the results of its last few thousand calls."""
    vars(function)["remembered_calls"] = 4096
    return function
