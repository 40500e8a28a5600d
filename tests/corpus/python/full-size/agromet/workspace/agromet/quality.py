"""Finds readings that cannot be right."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Sequence

from .observations import Reading

PLAUSIBLE = {"temp": (-40, 55), "rh": (0, 100), "wind": (0, 200), "rain": (0, 120)}
LARGEST_STEP = {"temp": 8, "rh": 45}


@dataclass(frozen=True)
class Fault:
    time: datetime
    sensor: str
    value: float
    reason: str


def _is_spike(before: float | None, value: float, after: float | None, step: float) -> bool:
    """A jump away and straight back. A jump that stays is weather."""
    if before is None or after is None:
        return False
    return min(value - before, value - after) > step or min(before - value, after - value) > step


def _reason(values: Sequence[float | None], index: int, sensor: str) -> str | None:
    value = values[index]
    if value is None:
        return None
    low, high = PLAUSIBLE[sensor]
    if not low <= value <= high:
        return "out of range"
    if sensor in LARGEST_STEP and 0 < index < len(values) - 1:
        if _is_spike(values[index - 1], value, values[index + 1], LARGEST_STEP[sensor]):
            return "spike"
    return None


def screen(readings: Sequence[Reading]) -> tuple[list[Reading], list[Fault]]:
    """Blank the faulty values. When an hour was logged twice, the later line stands."""
    kept = list({reading.time: reading for reading in readings}.values())
    faults = []
    for sensor in PLAUSIBLE:
        values = [getattr(reading, sensor) for reading in kept]
        for index, reading in enumerate(kept):
            reason = _reason(values, index, sensor)
            if reason:
                faults.append(Fault(reading.time, sensor, values[index], reason))
                kept[index] = replace(reading, **{sensor: None})
                values[index] = None
    return kept, sorted(faults, key=lambda fault: fault.time)
