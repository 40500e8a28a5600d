"""Battery dispatch."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from . import DataError
from .series import Series, minute_of


@dataclass(frozen=True)
class StorageSpec:
    capacity_kwh: float
    power_kw: float
    round_trip: float = 0.9
    reserve: float = 0.0
    #: minutes after midnight between which the battery fills from the grid
    grid_charge: tuple[int, int] | None = None

    def __post_init__(self):
        if min(self.capacity_kwh, self.power_kw, self.round_trip) <= 0:
            raise DataError("capacity, power and efficiency must be positive")
        if self.round_trip > 1 or not 0 <= self.reserve <= 1:
            raise DataError("efficiency and reserve are fractions of one")


class Dispatch(NamedTuple):
    imports: Series
    exports: Series
    delivered: float
    final_charge: float


def _forced(spec: StorageSpec, moment) -> bool:
    if spec.grid_charge is None:
        return False
    start, end = spec.grid_charge
    return (minute_of(moment) - start) % 1440 < (end - start) % 1440


def _flow(spec: StorageSpec, charge: float, demand: float, forced: bool) -> float:
    """kWh into the battery's terminals over one step; negative when it supplies the house."""
    limit = spec.power_kw * 0.5
    most_in = min(limit, (spec.capacity_kwh - charge) / spec.round_trip)
    most_out = min(limit, max(0.0, charge - spec.reserve * spec.capacity_kwh))
    if forced:
        return most_in
    return max(-most_out, min(most_in, -demand))


def dispatch(spec: StorageSpec, net_demand: Series, charge: float = 0.0) -> Dispatch:
    grid = []
    delivered = 0.0
    for at, demand in net_demand.items():
        flow = _flow(spec, charge, demand, _forced(spec, at))
        if flow > 0:
            charge += flow * spec.round_trip
        else:
            charge += flow
            delivered -= flow
        grid.append((at, demand + flow))
    return Dispatch(
        Series((at, max(0.0, kwh)) for at, kwh in grid),
        Series((at, max(0.0, -kwh)) for at, kwh in grid),
        delivered,
        charge,
    )
