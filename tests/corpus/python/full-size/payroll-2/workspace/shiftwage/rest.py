"""Working-time limits."""

from dataclasses import dataclass
from datetime import date, timedelta

from .records import Span


@dataclass(frozen=True)
class Limits:
    rest: int = 11 * 60
    shift: int = 13 * 60
    days_running: int = 6


@dataclass(frozen=True)
class Breach:
    day: date
    rule: str
    actual: int
    limit: int


def _short_rests(shifts, limits):
    for before, after in zip(shifts, shifts[1:]):
        if before.day == after.day:
            continue  # two halves of a split shift
        gap = Span(before.end, after.start).minutes
        if gap < limits.rest:
            yield Breach(after.day, "rest", gap, limits.rest)


def _long_shifts(shifts, limits):
    for shift in shifts:
        if shift.minutes > limits.shift:
            yield Breach(shift.day, "length", shift.minutes, limits.shift)


def _long_runs(shifts, limits):
    days = {shift.day for shift in shifts}
    for first in days:
        if first - timedelta(days=1) in days:
            continue
        length = 1
        while first + timedelta(days=length) in days:
            length += 1
        if length > limits.days_running:
            yield Breach(first + timedelta(days=limits.days_running), "run", length, limits.days_running)


def audit(shifts, limits=Limits()):
    """Every breach in one person's shifts, oldest first."""
    ordered = sorted(shifts, key=lambda shift: shift.start)
    found = [breach for rule in (_short_rests, _long_shifts, _long_runs) for breach in rule(ordered, limits)]
    return sorted(found, key=lambda breach: (breach.day, breach.rule))
