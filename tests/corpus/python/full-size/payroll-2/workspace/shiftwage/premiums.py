"""Extra pay for unsocial hours. Bands do not stack: the best one that applies is paid."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Callable

from .money import pay_for


@dataclass(frozen=True)
class Band:
    name: str
    percent: int
    applies: Callable[[datetime], bool]
    edges: tuple = ()


@dataclass(frozen=True)
class PremiumLine:
    name: str
    minutes: int
    cents: int


def night_band(percent, start=time(22), end=time(6)):
    def applies(moment):
        if start <= end:
            return start <= moment.time() < end
        return moment.time() >= start or moment.time() < end

    return Band("night", percent, applies, (start, end))


def weekend_band(percent):
    return Band("weekend", percent, lambda moment: moment.weekday() >= 5)


def holiday_band(percent, days):
    days = frozenset(days)
    return Band("holiday", percent, lambda moment: moment.date() in days)


def _pieces(span, bands):
    """Cut a span wherever a band could begin or end."""
    clock_times = {time(0)}.union(*(band.edges for band in bands))
    cuts = {span.start, span.end}
    day = span.start.date()
    while day <= span.end.date():
        cuts.update(datetime.combine(day, at) for at in clock_times)
        day += timedelta(days=1)
    inside = sorted(cut for cut in cuts if span.start <= cut <= span.end)
    return zip(inside, inside[1:])


def premium_lines(shifts, rate, bands):
    minutes = Counter()
    for shift in shifts:
        for span in shift.worked():
            for start, end in _pieces(span, bands):
                best = max((b for b in bands if b.applies(start)), key=lambda b: b.percent, default=None)
                if best:
                    minutes[best.name] += int((end - start).total_seconds() // 60)
    return [
        PremiumLine(band.name, minutes[band.name], pay_for(minutes[band.name], rate, band.percent))
        for band in bands
        if minutes[band.name]
    ]
