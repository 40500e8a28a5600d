"""Service-day times, held as minutes."""

import re

from .errors import TimetableError

DAY = 24 * 60
_TIME = re.compile(r"(\d{1,2}):([0-5]\d)")


def parse_time(text):
    match = _TIME.fullmatch(text.strip())
    if not match or int(match[1]) > 29:
        raise TimetableError(f"cannot read the time {text!r}")
    return int(match[1]) * 60 + int(match[2])


def format_time(minutes):
    hours, rest = divmod(minutes % DAY, 60)
    return f"{hours:02}:{rest:02}"
