"""How much work was done, and whether it is changing too quickly."""

from __future__ import annotations

from datetime import date
from statistics import fmean
from typing import Callable, NamedTuple, Sequence

from .core import Set

ZONES = ((0.8, "light"), (1.5, "steady"), (float("inf"), "spike"))


class Week(NamedTuple):
    year: int
    number: int
    amount: float


class Strain(NamedTuple):
    ratio: float
    zone: str


def _week_index(day: date) -> int:
    # Ordinal 1 was a Monday.
    return (day.toordinal() - 1) // 7


def weekly(log: Sequence[Set], measure: Callable[[Set], float]) -> list[Week]:
    """One entry for every ISO week from the first set to the last, including weeks off."""
    if not log:
        return []
    indexes = [_week_index(one.day) for one in log]
    first = min(indexes)
    amounts = [0.0] * (max(indexes) - first + 1)
    for index, one in zip(indexes, log):
        amounts[index - first] += measure(one)
    weeks = []
    for offset, amount in enumerate(amounts):
        year, number, _ = date.fromordinal((first + offset) * 7 + 1).isocalendar()
        weeks.append(Week(year, number, amount))
    return weeks


def strain(weeks: Sequence[Week], span: int = 4) -> Strain | None:
    if len(weeks) < span:
        return None
    chronic = fmean(week.amount for week in weeks[-span:])
    if chronic == 0:
        return None
    ratio = weeks[-1].amount / chronic
    return Strain(ratio, next(name for limit, name in ZONES if ratio < limit))
