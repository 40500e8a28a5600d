"""When a sprayer can go out."""

from __future__ import annotations

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Sequence

from .observations import Reading

HOUR = timedelta(hours=1)


@dataclass(frozen=True)
class SprayLimits:
    wind: tuple[float, float] = (3, 15)
    delta_t: tuple[float, float] = (2, 8)
    rainfast_hours: int = 2
    shortest_hours: int = 2


@dataclass(frozen=True)
class Window:
    start: datetime
    end: datetime

    @property
    def hours(self) -> int:
        return (self.end - self.start) // HOUR


def wet_bulb(temp: float, rh: float) -> float:
    return (
        temp * math.atan(0.151977 * math.sqrt(rh + 8.313659))
        + math.atan(temp + rh)
        - math.atan(rh - 1.676331)
        + 0.00391838 * rh**1.5 * math.atan(0.023101 * rh)
        - 4.686035
    )


def objections(readings: Sequence[Reading], limits: SprayLimits) -> dict[datetime, str | None]:
    """For each hour, the first thing wrong with it."""
    showers = {reading.time for reading in readings if reading.rain}
    return {reading.time: _objection(reading, showers, limits) for reading in readings}


def _objection(reading: Reading, showers: set[datetime], limits: SprayLimits) -> str | None:
    if None in (reading.temp, reading.rh, reading.wind):
        return "no data"
    if any(reading.time + n * HOUR in showers for n in range(limits.rainfast_hours + 1)):
        return "rain"
    if not limits.wind[0] <= reading.wind <= limits.wind[1]:
        return "still air" if reading.wind < limits.wind[0] else "wind"
    spread = reading.temp - wet_bulb(reading.temp, reading.rh)
    if not limits.delta_t[0] <= spread <= limits.delta_t[1]:
        return "too humid" if spread < limits.delta_t[0] else "too dry"
    return None


def spray_windows(readings: Sequence[Reading], limits: SprayLimits = SprayLimits()) -> list[Window]:
    windows: list[Window] = []
    for time, objection in objections(readings, limits).items():
        if objection:
            continue
        start = windows.pop().start if windows and windows[-1].end == time else time
        windows.append(Window(start, time + HOUR))
    return [window for window in windows if window.hours >= limits.shortest_hours]
