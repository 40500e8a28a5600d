"""Hourly readings and the days they add up to."""

from __future__ import annotations

import csv
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby
from typing import Iterable

SENSORS = ("temp", "rh", "wind", "rain")


class LogError(ValueError):
    pass


@dataclass(frozen=True)
class Reading:
    """Degrees Celsius, per cent, km/h and millimetres. None where the sensor gave nothing."""

    time: datetime
    temp: float | None
    rh: float | None
    wind: float | None
    rain: float | None


@dataclass(frozen=True)
class Day:
    date: date
    low: float
    high: float
    rain: float
    hours: tuple[Reading, ...]

    @property
    def mean(self) -> float:
        return (self.low + self.high) / 2


def read_log(lines: Iterable[str]) -> list[Reading]:
    readings = []
    for number, row in enumerate(csv.DictReader(lines), 2):
        try:
            values = [float(row[name]) if row.get(name) else None for name in SENSORS]
            readings.append(Reading(datetime.fromisoformat(row["time"]), *values))
        except (KeyError, ValueError):
            raise LogError(f"cannot read line {number}") from None
    return sorted(readings, key=lambda reading: reading.time)


def daily(readings: Iterable[Reading]) -> list[Day]:
    days = []
    for day, group in groupby(readings, key=lambda reading: reading.time.date()):
        hours = tuple(group)
        temps = [hour.temp for hour in hours if hour.temp is not None]
        if temps:
            days.append(Day(day, min(temps), max(temps), sum(hour.rain or 0 for hour in hours), hours))
    return days
