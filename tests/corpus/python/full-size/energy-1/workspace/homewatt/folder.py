"""Reads the files in a home's folder."""

import csv
import json
from datetime import date, datetime

from wattwise import EnergyError, Reading, Tariff, WeatherDay


def read_tariff(path):
    try:
        return Tariff.from_dict(json.loads(path.read_text(encoding="utf-8")))
    except json.JSONDecodeError as error:
        raise EnergyError(f"{path.name} is not JSON: {error.msg}") from None


class Folder:
    def __init__(self, path):
        self.path = path

    def _rows(self, name, convert):
        with open(self.path / name, newline="", encoding="utf-8-sig") as handle:
            reader = csv.DictReader(handle)
            try:
                return [convert(row) for row in reader]
            except (KeyError, TypeError, ValueError):
                raise EnergyError(f"cannot read line {reader.line_num} of {name}") from None

    def readings(self):
        def convert(row):
            return Reading(datetime.fromisoformat(row["time"]), float(row["import"]), float(row.get("export") or 0))

        return self._rows("meter.csv", convert)

    def prices(self):
        return dict(self._rows("prices.csv", lambda row: (datetime.fromisoformat(row["time"]), float(row["pence"]))))

    def weather(self):
        def convert(row):
            return WeatherDay(date.fromisoformat(row["date"]), *(float(row[key]) for key in ("low", "high", "gas")))

        return self._rows("weather.csv", convert)

    def tariff(self):
        return read_tariff(self.path / "tariff.json")
