"""How much water the roots have, day by day."""

from __future__ import annotations

from collections import namedtuple
from math import acos, cos, pi, radians, sin, sqrt, tan

from .crops import Crop, Soil

Ledger = namedtuple("Ledger", "date used rain deficit drained irrigate")

SOLAR_CONSTANT = 0.0820  # MJ per square metre per minute
LATENT_HEAT = 2.45  # MJ per kilogram


def hargreaves(day, latitude: float) -> float:
    angle = 2 * pi / 365 * day.date.timetuple().tm_yday
    lat, declination = radians(latitude), 0.409 * sin(angle - 1.39)
    half_day = acos(min(1, max(-1, -tan(lat) * tan(declination))))
    exposure = half_day * sin(lat) * sin(declination) + sin(half_day) * cos(lat) * cos(declination)
    radiation = 24 * 60 / pi * SOLAR_CONSTANT * (1 + 0.033 * cos(angle)) * exposure
    return max(0.0, 0.0023 * (day.mean + 17.8) * sqrt(day.high - day.low) * radiation / LATENT_HEAT)


class RootZone:
    def __init__(self, crop: Crop, soil: Soil, latitude: float, deficit=0.0, max_dose=25.0, interception=2.0):
        self.crop = crop
        self.latitude = latitude
        self.max_dose = max_dose
        self.interception = interception
        self.capacity = soil.holds * crop.root_depth
        self.stored = self.capacity - deficit

    @property
    def deficit(self) -> float:
        return self.capacity - self.stored

    def step(self, day) -> Ledger:
        used = self.crop.kc * hargreaves(day, self.latitude)
        rain = 0.0 if day.rain < self.interception else day.rain
        level = self.stored + rain - used
        self.stored = min(level, self.capacity)
        drained = level - self.stored
        dose = 0.0
        if self.deficit >= self.capacity * self.crop.easy_share:
            dose = min(self.max_dose, self.deficit)
            self.stored += dose
        return Ledger(day.date, used, rain, self.deficit, drained, dose)

    def run(self, days) -> list[Ledger]:
        return [self.step(day) for day in days]
