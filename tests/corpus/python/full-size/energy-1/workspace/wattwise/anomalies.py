"""Half hours that were much heavier than the same time on other days."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from statistics import median

from .clock import HALF_HOUR

FEWEST_DAYS = 5


@dataclass
class Surge:
    start: datetime
    end: datetime
    extra: float


def find_surges(slots, sensitivity: float = 6.0, floor: float = 0.25) -> list[Surge]:
    """Neighbouring heavy half hours are joined into one surge."""
    measured = [slot for slot in slots if not slot.estimated]
    peers = defaultdict(list)
    for slot in measured:
        peers[slot.start.time()].append(slot.imported)

    surges: list[Surge] = []
    for slot in measured:
        values = peers[slot.start.time()]
        usual = median(values)
        spread = median(abs(value - usual) for value in values)
        extra = slot.imported - usual
        if len(values) < FEWEST_DAYS or extra < max(floor, sensitivity * spread):
            continue
        if surges and surges[-1].end == slot.start:
            surges[-1].end += HALF_HOUR
            surges[-1].extra += extra
        else:
            surges.append(Surge(slot.start, slot.start + HALF_HOUR, extra))
    return surges
