"""Sorts paid minutes into regular time, overtime and double time."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from .money import pay_for


@dataclass(frozen=True)
class OvertimePolicy:
    daily: int = 8 * 60
    double: int = 12 * 60
    weekly: int = 40 * 60
    week_starts: int = 0


@dataclass(frozen=True)
class DayHours:
    day: date
    regular: int
    overtime: int
    double: int


def week_of(day, week_starts=0):
    return day - timedelta(days=(day.weekday() - week_starts) % 7)


def _one_week(days, policy):
    allowance = policy.weekly
    for position, (day, minutes) in enumerate(days, start=1):
        if position == 7:
            regular, double = 0, max(0, minutes - policy.daily)
        else:
            regular = min(minutes, policy.daily, allowance)
            double = max(0, minutes - policy.double)
        # Only regular minutes use up the week, so no minute is overtime twice.
        allowance -= regular
        yield DayHours(day, regular, minutes - regular - double, double)


def classify(shifts, policy=OvertimePolicy()):
    per_day = Counter()
    for shift in shifts:
        per_day[shift.day] += shift.paid
    weeks = groupby(sorted(per_day.items()), key=lambda item: week_of(item[0], policy.week_starts))
    return [hours for _, days in weeks for hours in _one_week(days, policy)]


def wages(days, rate):
    """Cents for each class of time."""
    return {
        "regular": pay_for(sum(d.regular for d in days), rate),
        "overtime": pay_for(sum(d.overtime for d in days), rate, 150),
        "double": pay_for(sum(d.double for d in days), rate, 200),
    }
