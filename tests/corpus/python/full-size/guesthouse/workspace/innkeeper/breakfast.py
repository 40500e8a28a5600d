"""Breakfast sittings."""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from .model import HouseError


@dataclass
class Sitting:
    start: time
    free: int
    parties: list = field(default_factory=list)


class DiningRoom:
    def __init__(self, covers, opens=time(7, 30), closes=time(10, 0), minutes=45):
        self.sittings = []
        cursor = datetime.combine(datetime.min, opens)
        while cursor.time() < closes:
            self.sittings.append(Sitting(cursor.time(), covers))
            cursor += timedelta(minutes=minutes)

    def seat(self, name, size, early=False):
        """Early risers get the first sitting with space, the rest the quietest."""
        possible = [sitting for sitting in self.sittings if sitting.free >= size]
        if not possible:
            raise HouseError(f"there is no sitting with space for {size}")
        sitting = possible[0] if early else max(reversed(possible), key=lambda s: s.free)
        sitting.free -= size
        sitting.parties.append(name)
        return sitting
