"""Growing degree days."""

from __future__ import annotations

import math
from dataclasses import dataclass
from datetime import date
from typing import Sequence

from .crops import Crop
from .observations import Day


@dataclass(frozen=True)
class HeatDay:
    date: date
    gained: float
    total: float
    stage: str


def degree_days(day: Day, crop: Crop) -> float:
    """Both extremes are held between the base and the ceiling before they are averaged."""
    low, high = (min(max(value, crop.base), crop.ceiling) for value in (day.low, day.high))
    return (low + high) / 2 - crop.base


def stage_at(total: float, crop: Crop) -> str:
    return [name for name, begins in crop.stages if total >= begins][-1]


def heat_sum(days: Sequence[Day], crop: Crop, sown: date | None = None) -> list[HeatDay]:
    total, rows = 0.0, []
    for day in days:
        if sown and day.date < sown:
            continue
        gained = degree_days(day, crop)
        total += gained
        rows.append(HeatDay(day.date, gained, total, stage_at(total, crop)))
    return rows


def days_to_next_stage(rows: Sequence[HeatDay], crop: Crop, recent: int = 7) -> tuple[str, int] | None:
    """The next stage and how far off it is, if the last few days' warmth keeps up."""
    if not rows:
        return None
    pace = sum(row.gained for row in rows[-recent:]) / len(rows[-recent:])
    ahead = [(name, begins) for name, begins in crop.stages if begins > rows[-1].total]
    if not ahead or pace == 0:
        return None
    name, begins = ahead[0]
    return name, math.ceil((begins - rows[-1].total) / pace)
