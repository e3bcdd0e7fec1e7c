"""Writes a moment as lists show it."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

_LATEST_SECONDS = datetime(9999, 1, 1, tzinfo=UTC).timestamp()


def moment_of(seconds: float) -> datetime:
    """To the second. A damaged time may lie beyond the calendar, so it is brought within it."""
    return datetime.fromtimestamp(0, UTC) + timedelta(seconds=int(min(seconds, _LATEST_SECONDS)))


def local_time(when: datetime | float) -> str:
    """To the minute, in this computer's time zone. A number is in seconds since the epoch."""
    moment = when if isinstance(when, datetime) else moment_of(when)
    with suppress(OSError, OverflowError, ValueError):  # Windows cannot convert every year
        moment = moment.astimezone()
    return f"{moment:%Y-%m-%d %H:%M}"
