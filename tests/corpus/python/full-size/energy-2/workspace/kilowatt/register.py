"""A meter register: a counter that only goes up, until it wraps."""

from __future__ import annotations

from bisect import bisect_right
from datetime import datetime

from . import DataError
from .series import STEP, Series, floor_step


class Register:
    def __init__(self, samples, wraps_at: float = 100_000):
        shown = dict(samples)
        self.times = sorted(shown)
        self.totals = self._unwrap([shown[at] for at in self.times], wraps_at)

    def _unwrap(self, values: list[float], wraps_at: float) -> list[float]:
        totals = values[:1]
        for index in range(1, len(values)):
            gain = (values[index] - values[index - 1]) % wraps_at
            if values[index] < values[index - 1] and gain > wraps_at / 50:
                raise DataError(f"register runs backwards at {self.times[index].isoformat(timespec='minutes')}")
            totals.append(totals[-1] + gain)
        return totals

    def value_at(self, moment: datetime) -> float:
        """Straight-line interpolation, held flat outside the samples."""
        after = bisect_right(self.times, moment)
        if after == 0:
            return self.totals[0]
        if after == len(self.times):
            return self.totals[-1]
        left, right = self.times[after - 1], self.times[after]
        rise = self.totals[after] - self.totals[after - 1]
        return self.totals[after - 1] + rise * ((moment - left) / (right - left))

    def consumption(self) -> Series:
        if len(self.times) < 2:
            return Series()
        points = []
        at = floor_step(self.times[0])
        while at < self.times[-1]:
            points.append((at, self.value_at(at + STEP) - self.value_at(at)))
            at += STEP
        return Series(points)

    def is_estimated(self, start: datetime, length=STEP) -> bool:
        """Whether any of the period lies between samples more than a step apart."""
        return any(
            right - left > STEP and left < start + length and right > start
            for left, right in zip(self.times, self.times[1:])
        )
