"""Late work."""

import math
from dataclasses import dataclass
from datetime import datetime, time, timedelta

DAY = timedelta(days=1)


def weekday_time(start, end):
    """How much of the time from start to end falls on Monday to Friday."""
    counted = timedelta()
    cursor = start
    while cursor < end:
        stop = min(end, datetime.combine(cursor.date() + DAY, time()))
        if cursor.weekday() < 5:
            counted += stop - cursor
        cursor = stop
    return counted


@dataclass(frozen=True)
class LatePolicy:
    """Penalties are a percentage of the points available, not of the score."""

    grace_minutes: int = 0
    percent_per_day: float = 0
    cap: float = 100
    skip_weekends: bool = False

    def days_late(self, due, received):
        if due is None or received is None:
            return 0
        if received <= due + timedelta(minutes=self.grace_minutes):
            return 0
        overdue = weekday_time(due, received) if self.skip_weekends else received - due
        return math.ceil(overdue / DAY)

    def apply(self, score, points, days):
        percent = min(self.cap, days * self.percent_per_day)
        return max(0, score - points * percent / 100)
