"""Steady-state heat loss of a building."""

from __future__ import annotations

from dataclasses import dataclass, replace

from . import DataError

#: W/m²K
U_VALUES = {
    "solid wall": 2.1,
    "cavity wall": 1.5,
    "insulated wall": 0.35,
    "bare loft": 2.3,
    "insulated loft": 0.16,
    "single glazing": 4.8,
    "double glazing": 1.6,
    "timber floor": 0.7,
    "insulated floor": 0.22,
    "door": 3.0,
}

AIR_WH_PER_M3K = 0.33


@dataclass(frozen=True)
class Surface:
    construction: str
    area: float

    def __post_init__(self):
        if self.construction not in U_VALUES:
            raise DataError(f"no U-value for {self.construction!r}")

    @property
    def watts_per_kelvin(self) -> float:
        return U_VALUES[self.construction] * self.area


@dataclass(frozen=True)
class Building:
    surfaces: tuple[Surface, ...]
    volume: float
    air_changes: float = 0.8

    @property
    def ventilation(self) -> float:
        return AIR_WH_PER_M3K * self.volume * self.air_changes

    @property
    def watts_per_kelvin(self) -> float:
        return self.ventilation + sum(surface.watts_per_kelvin for surface in self.surfaces)

    def design_load_kw(self, inside: float = 20, outside: float = -3) -> float:
        return self.watts_per_kelvin * (inside - outside) / 1000

    def yearly_kwh(self, degree_days: float = 2000) -> float:
        return self.watts_per_kelvin * degree_days * 24 / 1000

    def swapping(self, old: str, new: str) -> Building:
        surfaces = (replace(one, construction=new) if one.construction == old else one for one in self.surfaces)
        return replace(self, surfaces=tuple(surfaces))
