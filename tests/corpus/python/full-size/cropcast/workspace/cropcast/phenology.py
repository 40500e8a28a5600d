"""Crop development measured in degree days."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import namedtuple
from itertools import accumulate
from statistics import fmean

from .crops import Crop

Progress = namedtuple("Progress", "date gained total stage")


def _average(day, base, ceiling):
    return max(0.0, min(day.mean, ceiling) - base)


def _sine(day, base, ceiling):
    swing = (day.high - day.low) / 2
    curve = (day.mean + swing * math.sin(2 * math.pi * step / 96) for step in range(96))
    return fmean(max(0.0, min(temp, ceiling) - base) for temp in curve)


def _hourly(day, base, ceiling):
    return fmean(max(0.0, min(hour.temp, ceiling) - base) for hour in day.hours if hour.temp is not None)


METHODS = {"average": _average, "sine": _sine, "hourly": _hourly}


class ThermalClock:
    def __init__(self, crop: Crop, method: str = "average", sown=None):
        self.crop = crop
        self.method = METHODS[method]
        self.sown = sown

    def run(self, days) -> list[Progress]:
        days = [day for day in days if self.sown is None or day.date >= self.sown]
        gains = [self.method(day, self.crop.base, self.crop.ceiling) for day in days]
        return [
            Progress(day.date, gained, total, self.stage(total))
            for day, gained, total in zip(days, gains, accumulate(gains))
        ]

    def stage(self, total: float) -> str:
        names, starts = zip(*self.crop.stages)
        return names[bisect_right(starts, total) - 1]

    def outlook(self, progress: list[Progress]) -> tuple[str, int] | None:
        pace = fmean(row.gained for row in progress[-7:]) if progress else 0
        for name, start in self.crop.stages:
            if pace and start > progress[-1].total:
                return name, math.ceil((start - progress[-1].total) / pace)
        return None
