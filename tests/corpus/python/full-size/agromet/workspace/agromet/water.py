"""A single-bucket soil water balance, with Hargreaves evapotranspiration."""

from __future__ import annotations

import math
from dataclasses import dataclass
from datetime import date
from typing import Sequence

from .crops import Crop, Soil
from .observations import Day

CANOPY_MM = 2.0  # showers lighter than this never reach the roots


@dataclass(frozen=True)
class WaterDay:
    date: date
    used: float
    rain: float
    drained: float
    irrigation: float
    deficit: float


def top_of_atmosphere(latitude: float, day: date) -> float:
    """Sunshine arriving above the field, as the millimetres of water it could evaporate."""
    season = 2 * math.pi * day.timetuple().tm_yday / 365
    tilt = 0.409 * math.sin(season - 1.39)
    phi = math.radians(latitude)
    sunset = math.acos(max(-1.0, min(1.0, -math.tan(phi) * math.tan(tilt))))
    geometry = sunset * math.sin(phi) * math.sin(tilt) + math.cos(phi) * math.cos(tilt) * math.sin(sunset)
    return 0.408 * 37.586 * (1 + 0.033 * math.cos(season)) * geometry


def reference_et(day: Day, latitude: float) -> float:
    energy = top_of_atmosphere(latitude, day.date)
    return max(0.0, 0.0023 * energy * (day.mean + 17.8) * math.sqrt(day.high - day.low))


def water_balance(
    days: Sequence[Day], crop: Crop, soil: Soil, latitude: float, deficit: float = 0.0, largest_dose: float = 25.0
) -> list[WaterDay]:
    trigger = soil.holds * crop.root_depth * crop.easy_share
    rows = []
    for day in days:
        used = reference_et(day, latitude) * crop.kc
        rain = day.rain if day.rain >= CANOPY_MM else 0.0
        deficit += used - rain
        drained = max(0.0, -deficit)
        deficit = max(0.0, deficit)
        irrigation = min(deficit, largest_dose) if deficit >= trigger else 0.0
        deficit -= irrigation
        rows.append(WaterDay(day.date, used, rain, drained, irrigation, deficit))
    return rows
