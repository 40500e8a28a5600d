"""Time-of-use plans."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from . import DataError
from .series import Series, minute_of


class Line(NamedTuple):
    label: str
    kwh: float
    pence: float


class Bill(NamedTuple):
    lines: list[Line]
    standing: float
    credit: float
    total: float


@dataclass(frozen=True)
class Period:
    label: str
    pence: float
    start_minute: int = 0
    end_minute: int = 1440
    weekdays: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6)

    def applies(self, moment: datetime) -> bool:
        length = (self.end_minute - self.start_minute) % 1440 or 1440
        inside = (minute_of(moment) - self.start_minute) % 1440 < length
        return inside and moment.weekday() in self.weekdays


@dataclass(frozen=True)
class Plan:
    periods: tuple[Period, ...]
    daily_pence: float = 0.0
    export_pence: float = 0.0

    @classmethod
    def load(cls, document: dict) -> Plan:
        if not document.get("periods"):
            raise DataError("a plan needs at least one period")
        periods = tuple(Period(**entry) for entry in document["periods"])
        return cls(periods, document.get("daily_pence", 0.0), document.get("export_pence", 0.0))

    def period_for(self, moment: datetime) -> Period:
        found = next((period for period in self.periods if period.applies(moment)), None)
        if found is None:
            raise DataError(f"the plan has a hole at {moment:%A %H:%M}")
        return found

    def bill(self, imports: Series, exports: Series) -> Bill:
        used: dict[str, list[float]] = {}
        for at, kwh in imports.items():
            period = self.period_for(at)
            entry = used.setdefault(period.label, [0.0, 0.0])
            entry[0] += kwh
            entry[1] += kwh * period.pence
        lines = [Line(label, *used[label]) for label in sorted(used)]
        standing = self.daily_pence * len(imports.daily())
        credit = self.export_pence * exports.total()
        return Bill(lines, standing, credit, sum(line.pence for line in lines) + standing - credit)
