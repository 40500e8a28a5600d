"""Heat stress in cattle, from the temperature-humidity index."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from .observations import Day

BANDS = ((90, "emergency"), (80, "severe"), (72, "moderate"), (68, "mild"))


@dataclass(frozen=True)
class Stress:
    date: date
    peak: float
    band: str | None
    hours: int
    night_relief: bool


def thi(temp: float, rh: float) -> float:
    fahrenheit = 1.8 * temp + 32
    return fahrenheit - (0.55 - 0.0055 * rh) * (fahrenheit - 58)


def heat_stress(day: Day) -> Stress | None:
    indices = [thi(hour.temp, hour.rh) for hour in day.hours if None not in (hour.temp, hour.rh)]
    if not indices:
        return None
    peak = max(indices)
    return Stress(
        date=day.date,
        peak=peak,
        band=next((name for floor, name in BANDS if peak >= floor), None),
        hours=sum(index >= BANDS[-1][0] for index in indices),
        night_relief=sum(index < 64 for index in indices) >= 6,
    )
