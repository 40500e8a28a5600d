"""Chain trips into a day's work for each vehicle."""

from dataclasses import dataclass, field


@dataclass
class Block:
    trips: list = field(default_factory=list)

    @property
    def start(self):
        return self.trips[0].start

    @property
    def end(self):
        return self.trips[-1].end

    @property
    def driving(self):
        return sum(trip.end - trip.start for trip in self.trips)


def _can_follow(block, trip, turnaround, interline, max_span):
    previous = block.trips[-1]
    if previous.destination != trip.origin:
        return False
    if not interline and previous.line != trip.line:
        return False
    if max_span is not None and trip.end - block.start > max_span:
        return False
    return previous.end + turnaround <= trip.start


def build_blocks(trips, *, turnaround=5, interline=False, max_span=None):
    """Give each trip to the vehicle that has stood longest at its first stop, or to a new one."""
    blocks = []
    for trip in sorted(trips, key=lambda trip: (trip.start, trip.id)):
        waiting = [block for block in blocks if _can_follow(block, trip, turnaround, interline, max_span)]
        if waiting:
            min(waiting, key=lambda block: block.end).trips.append(trip)
        else:
            blocks.append(Block([trip]))
    return blocks
