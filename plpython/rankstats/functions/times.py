"""Times, by steps that no time zone setting can change. The compiler spells each in SQL."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NewType, TypeVar

Timestamp = NewType("Timestamp", datetime)  # without time zone
Moment = TypeVar("Moment", datetime, Timestamp, date)


def is_finite(value: datetime | timedelta) -> bool:
    """Python has no infinite times, and PostgreSQL does."""
    return True


def in_seconds(length: timedelta | datetime) -> float:
    return length.total_seconds() if isinstance(length, timedelta) else length.timestamp()


def since_2000(instant: datetime) -> timedelta:
    return instant - datetime(2000, 1, 1, tzinfo=UTC)


def in_utc(moment: date) -> datetime:
    if isinstance(moment, datetime) and moment.tzinfo:
        return moment
    return datetime.combine(moment, moment.time() if isinstance(moment, datetime) else time(), UTC)
