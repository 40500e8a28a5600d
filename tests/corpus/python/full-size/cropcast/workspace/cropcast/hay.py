"""How long cut grass takes to dry in the swath."""

from __future__ import annotations

from dataclasses import dataclass
from math import exp


@dataclass
class SwathModel:
    """Moisture is on a dry basis: 4.0 is fresh grass and 0.22 is fit to bale."""

    fresh: float = 4.0
    fit: float = 0.22
    tedded: bool = True

    def rate(self, hour) -> float:
        if None in (hour.temp, hour.rh, hour.wind):
            return 0.0
        thirst = 0.61 * exp(17.27 * hour.temp / (hour.temp + 237.3)) * (1 - hour.rh / 100)
        return thirst * (0.05 + 0.002 * hour.wind) * (1.3 if self.tedded else 1.0)

    def run(self, days):
        """The hour at which grass cut on the first morning is ready, and the rain it took."""
        moisture, soaking = self.fresh, 0.0
        hours = [hour for day in days for hour in day.hours if day is not days[0] or hour.time.hour >= 10]
        for hour in hours:
            if hour.rain:
                soaking += hour.rain
                moisture = min(self.fresh, moisture + 0.15 * hour.rain)
            else:
                moisture *= exp(-self.rate(hour))
            if moisture <= self.fit:
                return hour.time, soaking
        return None, soaking
