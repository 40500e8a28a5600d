"""Time-of-use tariffs."""

from dataclasses import dataclass, field
from datetime import datetime

from .clock import Window
from .errors import TariffError

DAY_SETS = {
    "all": frozenset(range(7)),
    "weekdays": frozenset(range(5)),
    "weekends": frozenset({5, 6}),
}


@dataclass(frozen=True)
class Band:
    name: str
    rate: float
    window: Window | None = None
    days: frozenset = DAY_SETS["all"]

    def covers(self, moment: datetime) -> bool:
        if moment.weekday() not in self.days:
            return False
        return self.window is None or moment in self.window


@dataclass
class Costing:
    energy: dict[str, float] = field(default_factory=dict)
    pence: dict[str, float] = field(default_factory=dict)
    standing: float = 0.0
    credit: float = 0.0

    @property
    def total(self) -> float:
        return sum(self.pence.values()) + self.standing - self.credit


@dataclass(frozen=True)
class Tariff:
    """Bands are tried in order, so put the catch-all last."""

    name: str
    bands: tuple[Band, ...]
    standing: float = 0.0
    export: float = 0.0

    @classmethod
    def from_dict(cls, spec: dict) -> "Tariff":
        try:
            bands = [
                Band(
                    band["name"],
                    band["rate"],
                    Window.parse(f"{band['from']}-{band['to']}"),
                    DAY_SETS[band.get("days", "all")],
                )
                for band in spec.get("bands", [])
            ]
            bands.append(Band("standard", spec["rate"]))
        except KeyError as error:
            raise TariffError(f"the tariff has no {error}") from None
        return cls(spec.get("name", "Tariff"), tuple(bands), spec.get("standing", 0), spec.get("export", 0))

    def band_at(self, moment: datetime) -> Band:
        for band in self.bands:
            if band.covers(moment):
                return band
        raise TariffError(f"no band covers {moment:%a %H:%M}")

    def price(self, slots) -> Costing:
        costing = Costing()
        days = set()
        for slot in slots:
            band = self.band_at(slot.start)
            costing.energy[band.name] = costing.energy.get(band.name, 0) + slot.imported
            costing.pence[band.name] = costing.pence.get(band.name, 0) + slot.imported * band.rate
            costing.credit += slot.exported * self.export
            days.add(slot.start.date())
        costing.standing = len(days) * self.standing
        return costing
