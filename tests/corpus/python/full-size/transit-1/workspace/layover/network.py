"""Stops, trips and the footpaths between stops."""

from collections import defaultdict
from dataclasses import dataclass

from .errors import TimetableError, UnknownStop, UnknownTrip


@dataclass(frozen=True)
class Stop:
    code: str
    name: str
    zone: int
    change_time: int = 2


@dataclass(frozen=True)
class Call:
    stop: str
    arrive: int
    depart: int
    pickup: bool = True


@dataclass(frozen=True)
class Trip:
    id: str
    line: str
    calls: tuple

    @property
    def origin(self):
        return self.calls[0].stop

    @property
    def destination(self):
        return self.calls[-1].stop

    @property
    def start(self):
        return self.calls[0].depart

    @property
    def end(self):
        return self.calls[-1].arrive


class Network:
    def __init__(self, stops=()):
        self.stops = {stop.code: stop for stop in stops}
        self.trips = {}
        self.footpaths = defaultdict(dict)

    def stop(self, code):
        try:
            return self.stops[code]
        except KeyError:
            raise UnknownStop(code) from None

    def trip(self, trip_id):
        try:
            return self.trips[trip_id]
        except KeyError:
            raise UnknownTrip(trip_id) from None

    def add_footpath(self, one, other, minutes):
        self.stop(one)
        self.stop(other)
        self.footpaths[one][other] = minutes
        self.footpaths[other][one] = minutes

    def add_pattern(self, line, steps, starts, set_down=()):
        """Add a trip for each start time. A step is (stop, running minutes, dwell minutes)."""
        if len(steps) < 2:
            raise TimetableError(f"line {line} needs at least two stops")
        for start in starts:
            now = start
            calls = []
            for code, running, dwell in steps:
                self.stop(code)
                now += running
                calls.append(Call(code, now, now + dwell, code not in set_down))
                now += dwell
            trip_id = f"{line}-{start // 60:02}{start % 60:02}"
            if trip_id in self.trips:
                raise TimetableError(f"trip {trip_id} is defined twice")
            self.trips[trip_id] = Trip(trip_id, line, tuple(calls))
