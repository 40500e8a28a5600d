"""Clear-sky output of a roof. Good to perhaps 20%."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time
from math import cos, pi, radians, sin

from .series import STEP, Series


@dataclass(frozen=True)
class Roof:
    """Panels facing the equator."""

    peak_kw: float
    latitude: float
    tilt: float = 35.0
    losses: float = 0.14


def _incidence(latitude: float, declination: float, hour_angle: float) -> float:
    phi = radians(latitude)
    return sin(phi) * sin(declination) + cos(phi) * cos(declination) * cos(hour_angle)


def clear_sky(roof: Roof, day: date) -> Series:
    declination = radians(23.45) * sin(2 * pi * (284 + day.timetuple().tm_yday) / 365)
    facing = roof.latitude - roof.tilt if roof.latitude >= 0 else roof.latitude + roof.tilt
    points = []
    for step in range(48):
        hour_angle = radians(15 * (step / 2 + 0.25 - 12))
        height = _incidence(roof.latitude, declination, hour_angle)
        kwh = 0.0
        if height > 0.02:
            beam = 1.353 * 0.7 ** ((1 / height) ** 0.678)
            on_panel = max(0.0, _incidence(facing, declination, hour_angle))
            kwh = roof.peak_kw * beam * on_panel * (1 - roof.losses) / 2
        points.append((datetime.combine(day, time()) + step * STEP, kwh))
    return Series(points)
