"""Lending terms and opening days."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date, timedelta


@dataclass(frozen=True)
class Terms:
    days: int
    renewals: int
    daily_fine: int
    fine_cap: int


STANDARD_TERMS = {
    "book": Terms(days=21, renewals=2, daily_fine=20, fine_cap=600),
    "dvd": Terms(days=7, renewals=1, daily_fine=100, fine_cap=1000),
    "reference": Terms(days=0, renewals=0, daily_fine=0, fine_cap=0),
}


@dataclass
class Policy:
    terms: dict[str, Terms] = field(default_factory=lambda: dict(STANDARD_TERMS))
    limits: dict[str, int] = field(default_factory=lambda: {"adult": 5, "child": 2, "housebound": 8})
    closed_weekdays: frozenset[int] = frozenset({6})
    closed_dates: frozenset[date] = frozenset()
    grace_days: int = 2
    lost_after_days: int = 60
    stop_at: int = 1000
    collect_days: int = 5

    def is_open(self, day: date) -> bool:
        return day.weekday() not in self.closed_weekdays and day not in self.closed_dates

    def next_open(self, day: date) -> date:
        """`day` itself if the doors are open, otherwise the first day after it when they are."""
        while not self.is_open(day):
            day += timedelta(days=1)
        return day
