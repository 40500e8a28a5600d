"""The data folder, loaded as it is needed."""

import csv
import json
from datetime import date, datetime
from functools import cached_property

from kilowatt import DataError
from kilowatt.rates import Plan
from kilowatt.register import Register
from kilowatt.series import Series
from kilowatt.thermal import Observation

from homewatt.supplier import SupplierSheet


class Household:
    def __init__(self, root):
        self.root = root

    def table(self, name):
        lines = (self.root / name).read_text(encoding="utf-8").splitlines()
        return list(csv.DictReader(line for line in lines if line.strip() and not line.startswith("#")))

    def column(self, name, key):
        return [(datetime.fromisoformat(row["time"]), float(row[key] or 0)) for row in self.table(name)]

    @cached_property
    def import_register(self):
        return Register(self.column("meter.csv", "import"))

    @cached_property
    def imports(self):
        return self.import_register.consumption()

    @cached_property
    def exports(self):
        return Register(self.column("meter.csv", "export")).consumption()

    @cached_property
    def prices(self):
        return Series(self.column("prices.csv", "pence"))

    @cached_property
    def weather(self):
        return [
            Observation(date.fromisoformat(row["date"]), float(row["low"]), float(row["high"]), float(row["gas"]))
            for row in self.table("weather.csv")
        ]

    @cached_property
    def contract(self):
        return json.loads((self.root / "tariff.json").read_text(encoding="utf-8"))

    @cached_property
    def plan(self):
        try:
            return Plan.load(self.contract)
        except DataError:
            return SupplierSheet(self.contract)
