"""Overtime as a pipeline: every minute starts as regular and rules promote it."""

import datetime as dt
from dataclasses import dataclass
from fractions import Fraction

from timesheets.money import Money

MULTIPLIERS = {"regular": Fraction(1), "overtime": Fraction(3, 2), "double": Fraction(2)}


@dataclass
class WorkDay:
    date: dt.date
    buckets: dict

    def promote(self, source, target, keep):
        excess = max(0, self.buckets[source] - keep)
        self.buckets[source] -= excess
        self.buckets[target] += excess


class DailyThreshold:
    def __init__(self, overtime=480, double=720):
        self.overtime = overtime
        self.double = double

    def apply(self, week):
        for day in week:
            day.promote("regular", "double", self.double)
            day.promote("regular", "overtime", self.overtime)


class SeventhDay:
    def apply(self, week):
        if len(week) == 7:
            week[-1].promote("regular", "double", 480)
            week[-1].promote("regular", "overtime", 0)


class WeeklyThreshold:
    def __init__(self, limit=2400):
        self.limit = limit

    def apply(self, week):
        left = self.limit
        for day in week:
            day.promote("regular", "overtime", left)
            left -= day.buckets["regular"]


class Ruleset:
    def __init__(self, rules, first_weekday=0):
        self.rules = list(rules)
        self.first_weekday = first_weekday

    @classmethod
    def standard(cls, first_weekday=0):
        return cls([SeventhDay(), DailyThreshold(), WeeklyThreshold()], first_weekday)

    def apply(self, sheet):
        weeks = {}
        for entry in sheet:
            number = (entry.date.toordinal() - 1 - self.first_weekday) // 7
            blank = WorkDay(entry.date, dict.fromkeys(MULTIPLIERS, 0))
            weeks.setdefault(number, {}).setdefault(entry.date, blank).buckets["regular"] += entry.payable
        result = []
        for days in weeks.values():
            week = list(days.values())
            for rule in self.rules:
                rule.apply(week)
            result.extend(week)
        return result

    def gross(self, sheet, rate):
        days = self.apply(sheet)
        total = Money()
        for bucket, multiplier in MULTIPLIERS.items():
            total += rate * (multiplier * sum(day.buckets[bucket] for day in days) / 60)
        return total
