"""Appliances that can be run at a time of your choosing."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from . import DataError


@dataclass(frozen=True)
class Appliance:
    name: str
    #: kWh in each half hour of the cycle
    cycle: tuple[float, ...]

    def __post_init__(self):
        if not self.cycle or min(self.cycle) < 0:
            raise DataError(f"{self.name} needs a cycle of non-negative kWh")

    @property
    def energy(self) -> float:
        return sum(self.cycle)

    @property
    def peak_kw(self) -> float:
        return max(self.cycle) * 2


@dataclass(frozen=True)
class ShiftRequest:
    appliance: Appliance
    finish_by: datetime | None = None
    quiet: tuple[int, int] | None = None


@dataclass(frozen=True)
class ShiftResult:
    start: datetime
    finish: datetime
    pence: float
    saving: float


CATALOGUE = {
    appliance.name: appliance
    for appliance in (
        Appliance("dishwasher", (0.6, 0.1, 0.5)),
        Appliance("washing-machine", (0.7, 0.15, 0.15)),
        Appliance("tumble-dryer", (1.2, 1.2, 0.6)),
        Appliance("bread-maker", (0.02, 0.03, 0.03, 0.2, 0.15)),
    )
}
