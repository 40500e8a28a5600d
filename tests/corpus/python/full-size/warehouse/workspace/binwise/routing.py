"""Walks through parallel aisles that are open at both ends."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from .stock import Bin, StockError

DOCK = Bin(0, 0)


@dataclass(frozen=True)
class Route:
    stops: tuple
    metres: int


@dataclass(frozen=True)
class Floor:
    bays: int = 20
    aisle_pitch: int = 3

    def distance(self, a, b):
        if a.aisle == b.aisle:
            return abs(a.bay - b.bay)
        by_front = a.bay + b.bay
        by_back = 2 * (self.bays + 1) - by_front
        return abs(a.aisle - b.aisle) * self.aisle_pitch + min(by_front, by_back)

    def length(self, stops):
        return sum(self.distance(a, b) for a, b in pairwise([DOCK, *stops, DOCK]))

    def route(self, bins):
        """Up one aisle and down the next, passing over aisles with nothing to pick."""
        unique = sorted(set(bins))
        for place in unique:
            if not 1 <= place.bay <= self.bays:
                raise StockError(f"{place} is off the floor")
        stops = []
        for turn, (_, group) in enumerate(groupby(unique, key=lambda place: place.aisle)):
            stops.extend(sorted(group, reverse=turn % 2 == 1))
        return Route(tuple(stops), self.length(stops))
