"""What a home battery would have done with the recorded flows."""

from dataclasses import dataclass, field

from .errors import EnergyError
from .meter import Slot


class Battery:
    """All losses are taken on the way in, so `level` is what can be had back."""

    def __init__(self, capacity: float, power: float, efficiency: float = 0.9):
        if capacity <= 0 or power <= 0:
            raise EnergyError("a battery needs a size and a power above zero")
        if not 0 < efficiency <= 1:
            raise EnergyError("efficiency must be above 0 and at most 100%")
        self.capacity = capacity
        self.power = power
        self.efficiency = efficiency
        self.level = 0.0
        self.delivered = 0.0

    def charge(self, offered: float) -> float:
        """Take what fits in one half hour, and say how much that was."""
        room = (self.capacity - self.level) / self.efficiency
        taken = min(offered, self.power / 2, room)
        self.level += taken * self.efficiency
        return taken

    def discharge(self, wanted: float) -> float:
        given = min(wanted, self.power / 2, self.level)
        self.level -= given
        self.delivered += given
        return given

    def step(self, slot: Slot) -> float:
        """The net flow at the meter for this half hour, with the battery in place."""
        if slot.net < 0:
            return slot.net + self.charge(-slot.net)
        return slot.net - self.discharge(slot.net)


@dataclass
class Outcome:
    slots: list[Slot] = field(default_factory=list)
    levels: list[float] = field(default_factory=list)
    delivered: float = 0.0
    left: float = 0.0

    @property
    def imported(self) -> float:
        return sum(slot.imported for slot in self.slots)

    @property
    def exported(self) -> float:
        return sum(slot.exported for slot in self.slots)


def simulate(battery: Battery, slots) -> Outcome:
    outcome = Outcome()
    for slot in slots:
        net = battery.step(slot)
        outcome.slots.append(Slot(slot.start, max(0.0, net), max(0.0, -net), slot.estimated))
        outcome.levels.append(battery.level)
    outcome.delivered = battery.delivered
    outcome.left = battery.level
    return outcome
