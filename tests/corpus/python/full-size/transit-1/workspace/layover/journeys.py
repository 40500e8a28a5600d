"""Earliest-arrival journeys, worked out one boarding at a time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Leg:
    line: str | None  # None for a walk
    origin: str
    destination: str
    depart: int
    arrive: int


@dataclass(frozen=True)
class Journey:
    legs: tuple

    @property
    def duration(self):
        return self.legs[-1].arrive - self.legs[0].depart

    @property
    def changes(self):
        return max(0, sum(leg.line is not None for leg in self.legs) - 1)


def _improve(best, code, arrive, legs):
    if code not in best or arrive < best[code][0]:
        best[code] = (arrive, legs)


def _walk(network, best):
    for code, (time, legs) in list(best.items()):
        if legs and legs[-1].line is None:
            continue
        for other, minutes in network.footpaths[code].items():
            leg = Leg(None, code, other, time, time + minutes)
            _improve(best, other, leg.arrive, legs + (leg,))


def _ride(network, trip, before, best):
    boarded = None
    for call in trip.calls:
        if boarded:
            first, legs = boarded
            leg = Leg(trip.line, first.stop, call.stop, first.depart, call.arrive)
            _improve(best, call.stop, call.arrive, legs + (leg,))
        elif call.pickup and call.stop in before:
            ready, legs = before[call.stop]
            if legs and legs[-1].line is not None:
                ready += network.stop(call.stop).change_time
            if ready <= call.depart:
                boarded = (call, legs)


def earliest_arrival(network, origin, destination, leave, *, max_changes=3):
    """The journey that gets there first, or None. Fewer changes win a tie."""
    network.stop(origin)
    network.stop(destination)
    best = {origin: (leave, ())}
    _walk(network, best)
    for _ in range(max_changes + 1):
        before = dict(best)
        for trip in network.trips.values():
            _ride(network, trip, before, best)
        _walk(network, best)
        if best == before:
            break
    if destination == origin or destination not in best:
        return None
    return Journey(best[destination][1])
