"""Tariffs written the way suppliers publish them: a unit rate, and named exceptions."""

from collections import defaultdict

from kilowatt import DataError
from kilowatt.rates import Bill, Line

from homewatt.units import minutes

WHICH_DAYS = {"weekdays": range(0, 5), "weekends": range(5, 7)}


class SupplierSheet:
    def __init__(self, sheet):
        if "rate" not in sheet:
            raise DataError("tariff.json has no unit rate")
        self.sheet = sheet
        self.week = [[("standard", sheet["rate"])] * 48 for _ in range(7)]
        for band in reversed(sheet.get("bands", [])):
            self._paint(band)

    def _paint(self, band):
        first, last = minutes(band["from"]) // 30, minutes(band["to"]) // 30
        cells = range(first, last) if first < last else [*range(first, 48), *range(last)]
        for day in WHICH_DAYS.get(band.get("days"), range(7)):
            for cell in cells:
                self.week[day][cell] = (band["name"], band["rate"])

    def bill(self, imports, exports):
        units = defaultdict(float)
        for at, kwh in imports.items():
            units[self.week[at.weekday()][at.hour * 2 + at.minute // 30]] += kwh
        lines = [Line(name, kwh, kwh * rate) for (name, rate), kwh in sorted(units.items())]
        fixed = self.sheet.get("standing", 0) * len({at.date() for at in imports})
        earned = self.sheet.get("export", 0) * sum(exports.values())
        return Bill(lines, fixed, earned, fixed - earned + sum(line.pence for line in lines))
