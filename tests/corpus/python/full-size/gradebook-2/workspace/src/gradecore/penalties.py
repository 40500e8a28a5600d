from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta

from .exceptions import GradeError


@dataclass(frozen=True)
class Penalty:
    days: int
    deducted: float
    score: float


class PenaltyRule:
    """So many percent of the available points for each day begun."""

    def __init__(self, percent_per_day=0, cap=100, grace=timedelta(0)):
        if percent_per_day < 0 or not 0 <= cap <= 100:
            raise GradeError("penalties are percentages from 0 to 100")
        self.percent_per_day = percent_per_day
        self.cap = cap
        self.grace = grace

    def days(self, overdue: timedelta) -> int:
        if overdue <= self.grace:
            return 0
        whole, rest = divmod(overdue, timedelta(days=1))
        return whole + (1 if rest else 0)

    def assess(self, score: float, points: float, overdue: timedelta) -> Penalty:
        days = self.days(overdue)
        deducted = min(score, points * min(days * self.percent_per_day, self.cap) / 100)
        return Penalty(days, deducted, score - deducted)

    def __str__(self):
        if not self.percent_per_day:
            return "no penalty"
        return f"{self.percent_per_day:g}% a day, at most {self.cap:g}%"
