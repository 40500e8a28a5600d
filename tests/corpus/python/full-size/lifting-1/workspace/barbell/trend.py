"""Which way a lift is heading."""

from dataclasses import dataclass
from datetime import date, timedelta
from statistics import linear_regression

from .records import best_estimate


@dataclass(frozen=True)
class Trend:
    last_day: date
    level: float
    per_week: float

    def reaches(self, goal):
        """The day the line meets `goal`, or None if that is over two years off."""
        if goal <= self.level:
            return self.last_day
        if self.per_week <= 0 or (goal - self.level) / self.per_week > 104:
            return None
        return self.last_day + timedelta(weeks=(goal - self.level) / self.per_week)


def trend(history, sessions=8):
    bests = [record for entry in history[-sessions:] if (record := best_estimate([entry]))]
    if len(bests) < 3:
        return None
    last_day = bests[-1].day
    weeks_ago = [(record.day - last_day).days / 7 for record in bests]
    slope, level = linear_regression(weeks_ago, [record.value for record in bests])
    return Trend(last_day, level, slope)
