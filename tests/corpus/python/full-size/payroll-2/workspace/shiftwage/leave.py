"""Paid time off that is earned by working."""

from dataclasses import dataclass
from datetime import date

from .money import PayrollError


@dataclass(frozen=True)
class LeavePlan:
    minutes_worked_per_minute: int = 30
    cap: int = 48 * 60


@dataclass(frozen=True)
class Movement:
    day: date
    change: int
    balance: int


def leave_history(shifts, taken, opening=0, plan=LeavePlan()):
    """`taken` is (day, minutes) pairs. Leave taken on a day comes before what that day earns."""
    events = [(day, 0, minutes) for day, minutes in taken]
    events += [(shift.day, 1, shift.paid) for shift in shifts]
    balance, carried = opening, 0
    history = []
    for day, is_work, minutes in sorted(events):
        if is_work:
            earned, carried = divmod(carried + minutes, plan.minutes_worked_per_minute)
            change = max(0, min(earned, plan.cap - balance))
        elif minutes > balance:
            raise PayrollError(f"not enough leave for {day}")
        else:
            change = -minutes
        balance += change
        history.append(Movement(day, change, balance))
    return history
