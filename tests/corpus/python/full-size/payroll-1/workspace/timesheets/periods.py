"""Pay periods."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta

from timesheets.errors import TimesheetError


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    def __contains__(self, day):
        return self.first <= day <= self.last

    def payday(self, lag=5, closed=()):
        """`lag` days after the end, brought forward to a day when banks are open."""
        day = self.last + timedelta(days=lag)
        while day.weekday() >= 5 or day in closed:
            day -= timedelta(days=1)
        return day


class PayCycle:
    LENGTHS = {"weekly": 7, "fortnightly": 14}

    def __init__(self, kind, anchor=date(2024, 1, 1)):
        if kind not in (*self.LENGTHS, "half-monthly", "monthly"):
            raise TimesheetError(f"{kind!r} is not a pay cycle")
        self.kind = kind
        self.anchor = anchor

    def containing(self, day):
        if self.kind in self.LENGTHS:
            length = self.LENGTHS[self.kind]
            first = day - timedelta(days=(day - self.anchor).days % length)
            return Period(first, first + timedelta(days=length - 1))
        end = day.replace(day=calendar.monthrange(day.year, day.month)[1])
        if self.kind == "monthly":
            return Period(day.replace(day=1), end)
        if day.day <= 15:
            return Period(day.replace(day=1), day.replace(day=15))
        return Period(day.replace(day=16), end)

    def starting_from(self, day):
        while True:
            period = self.containing(day)
            yield period
            day = period.last + timedelta(days=1)
