"""Weather that favours late blight in potatoes."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Sequence

from .observations import Day


@dataclass(frozen=True)
class BlightPeriod:
    first: date
    last: date


def blight_periods(
    days: Sequence[Day], min_temp: float = 10, humid_hours: int = 6, humidity: float = 90
) -> list[BlightPeriod]:
    """Spells of warm, humid days by the Hutton criteria."""
    periods: list[BlightPeriod] = []
    return periods
