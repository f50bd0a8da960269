"""Times and lengths of time as arguments. A time without a zone, or a date, is read as UTC."""

from datetime import timedelta
from typing import NoReturn

from rankstats.numerics.directives import inline

from .declare import Kind
from .kinds import reject
from .times import Moment, in_seconds, in_utc, is_finite, since_2000

UNIX_2000 = 946684800.0


@inline
def unix_seconds(moment: Moment) -> float:
    """The epoch of a timestamptz is only STABLE; that of an interval is IMMUTABLE."""
    return in_seconds(since_2000(in_utc(moment))) + UNIX_2000


@inline
def is_moment(moment: Moment) -> bool:
    return is_finite(in_utc(moment))


@inline
def reject_moment(name: str, moment: Moment) -> NoReturn:
    reject(name, in_seconds(in_utc(moment)), "finite", "")


def lasting(least_seconds: float, allowed: str) -> Kind:
    def accepts(length: timedelta) -> bool:
        return is_finite(length) and least_seconds <= in_seconds(length)

    def settle(name: str, length: timedelta) -> NoReturn:
        reject(name, in_seconds(length), allowed, "")

    return Kind(accepts, settle)


MOMENT = Kind(is_moment, reject_moment)
