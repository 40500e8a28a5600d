"""Figures for the overview screen."""

from collections import Counter
from statistics import median


def always_on_watts(slots):
    """The median of each night's quietest half hour."""
    quietest = {}
    for slot in slots:
        if slot.start.hour < 5 and not slot.estimated:
            day = slot.start.date()
            quietest[day] = min(quietest.get(day, slot.imported), slot.imported)
    return median(quietest.values()) * 2000 if quietest else 0


def busiest_hours(slots, count=3):
    totals = Counter()
    for slot in slots:
        totals[slot.start.hour] += slot.imported
    return sorted(hour for hour, _ in totals.most_common(count))


def longest_off_grid(slots):
    best = run = 0
    for slot in slots:
        run = run + 1 if slot.imported < 0.005 else 0
        best = max(best, run)
    return best
