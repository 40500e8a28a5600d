"""Per-day figures for the hours table."""

from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction

HOUR = 60


@dataclass
class Line:
    date: object
    base: int = 0
    half: int = 0
    full: int = 0

    @property
    def figures(self):
        return self.base, self.half, self.full


class PeriodSummary:
    def __init__(self, sheet, first_weekday):
        self.lines = []
        worked = {}
        for entry in sheet:
            worked[entry.date] = worked.get(entry.date, 0) + entry.payable
        for date, minutes in worked.items():
            opening = date - timedelta(days=(date.weekday() - first_weekday) % 7)
            so_far = [line for line in self.lines if line.date >= opening]
            self.lines.append(self._line(date, minutes, so_far))

    @staticmethod
    def _line(date, minutes, so_far):
        if len(so_far) == 6:
            first, second = 0, 8 * HOUR
        else:
            room = 40 * HOUR - sum(line.base for line in so_far)
            first, second = min(8 * HOUR, room), 12 * HOUR
        base = min(minutes, first)
        half = min(minutes, second) - base
        return Line(date, base, half, minutes - base - half)

    @property
    def totals(self):
        return tuple(sum(line.figures[i] for line in self.lines) for i in range(3))

    def cost(self, rate):
        base, half, full = self.totals
        return rate * Fraction(2 * base + 3 * half + 4 * full, 2 * HOUR)
