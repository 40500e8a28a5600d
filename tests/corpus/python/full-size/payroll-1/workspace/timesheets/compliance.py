import datetime as dt
from itertools import pairwise
from typing import NamedTuple

from timesheets.sheet import MINUTE


class Violation(NamedTuple):
    date: dt.date
    code: str
    measured: int


class MinimumRest:
    """Time off between one working day and the next."""

    def __init__(self, hours=11):
        self.minutes = hours * 60

    def inspect(self, sheet):
        for earlier, later in pairwise(sheet):
            off = (later.start - earlier.end) // MINUTE
            if later.date != earlier.date and off < self.minutes:
                yield Violation(later.date, "short-rest", off)


class MaxShiftLength:
    def __init__(self, hours=13):
        self.minutes = hours * 60

    def inspect(self, sheet):
        for entry in sheet:
            if entry.length > self.minutes:
                yield Violation(entry.date, "long-shift", entry.length)


class Compliance:
    def __init__(self, *checks):
        self.checks = checks

    def review(self, sheet):
        return sorted(violation for check in self.checks for violation in check.inspect(sheet))
