"""Late blight warnings."""

from dataclasses import dataclass
from datetime import timedelta


@dataclass
class HuttonModel:
    min_temp: float = 10
    humidity: float = 90
    humid_hours: int = 6
    min_days: int = 2

    def favourable(self, day) -> bool:
        damp = sum(1 for hour in day.hours if hour.rh is not None and hour.rh >= self.humidity)
        return day.low >= self.min_temp and damp >= self.humid_hours

    def run(self, days):
        """The first and last date of each risk period."""
        spells = []
        for day in filter(self.favourable, days):
            if spells and spells[-1][-1] + timedelta(days=1) == day.date:
                spells[-1].append(day.date)
            else:
                spells.append([day.date])
        return [(spell[0], spell[-1]) for spell in spells if len(spell) >= self.min_days]
