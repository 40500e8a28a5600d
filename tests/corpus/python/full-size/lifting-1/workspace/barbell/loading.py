"""Which plates go on the bar."""

from dataclasses import dataclass

from .model import LogError

COMMERCIAL_GYM = {25: 4, 20: 2, 15: 2, 10: 2, 5: 2, 2.5: 2, 1.25: 2}


@dataclass(frozen=True)
class Loading:
    total: float
    side: tuple[float, ...]
    short: float = 0.0


class Rack:
    """A bar, and how many pairs there are of each plate."""

    def __init__(self, bar=20.0, pairs=None):
        self.bar = bar
        self.pairs = dict(pairs or COMMERCIAL_GYM)

    def _sides(self):
        """The shortest stack for every weight one side can hold."""
        stacks = {0.0: ()}
        for plate in sorted(self.pairs, reverse=True):
            for _ in range(self.pairs[plate]):
                for weight, stack in list(stacks.items()):
                    heavier, longer = round(weight + plate, 3), stack + (plate,)
                    known = stacks.get(heavier)
                    if known is None or (-len(longer), longer) > (-len(known), known):
                        stacks[heavier] = longer
        return stacks

    def load(self, target):
        """The heaviest loading that does not exceed `target`."""
        if target < self.bar:
            raise LogError(f"{target:g} kg is less than the bar")
        stacks = self._sides()
        side = max(weight for weight in stacks if self.bar + 2 * weight <= target + 1e-9)
        total = self.bar + 2 * side
        return Loading(total, stacks[side], round(target - total, 3))
