"""The static timetable."""

from __future__ import annotations

import json
from typing import NamedTuple


class FeedError(Exception):
    pass


def to_minutes(text: str) -> int:
    hours, colon, minutes = text.partition(":")
    if not (colon and hours.isdigit() and minutes.isdigit() and int(minutes) < 60):
        raise FeedError(f"{text!r} is not a time")
    return int(hours) * 60 + int(minutes)


def hhmm(minutes: int) -> str:
    return "%02d:%02d" % (minutes // 60 % 24, minutes % 60)


class Stop(NamedTuple):
    id: str
    name: str
    zone: int
    interchange: int = 2


class Halt(NamedTuple):
    stop: str
    arrival: int
    departure: int
    boarding: bool


class Run(NamedTuple):
    id: str
    line: str
    halts: tuple[Halt, ...]

    @property
    def first(self) -> Halt:
        return self.halts[0]

    @property
    def last(self) -> Halt:
        return self.halts[-1]


def _runs_of(service: dict):
    stops = service["stops"]
    waits = service.get("waits", {})
    closed = {stops[-1], *service.get("alight_only", [])}
    for start in service["departures"]:
        clock = to_minutes(start)
        halts = []
        for stop, hop in zip(stops, [0, *service["hops"]], strict=True):
            arrival = clock + hop
            clock = arrival + waits.get(stop, 0)
            halts.append(Halt(stop, arrival, clock, stop not in closed))
        yield Run(f"{service['line']}-{start.replace(':', '')}", service["line"], tuple(halts))


class Feed:
    def __init__(self, stops, runs, paths=()):
        self.stops = {stop.id: stop for stop in stops}
        self.runs = sorted(runs, key=lambda run: (run.first.departure, run.id))
        self._paths = list(paths)
        for run in self.runs:
            for halt in run.halts:
                self.stop(halt.stop)

    @classmethod
    def load(cls, path) -> Feed:
        try:
            with open(path, encoding="utf-8") as handle:
                data = json.load(handle)
        except (OSError, json.JSONDecodeError) as error:
            raise FeedError(f"cannot read feed: {error}") from error
        stops = [Stop(**entry) for entry in data["stops"]]
        runs = [run for service in data["services"] for run in _runs_of(service)]
        return cls(stops, runs, data.get("paths", []))

    def stop(self, stop_id: str) -> Stop:
        if stop_id not in self.stops:
            raise FeedError(f"no stop {stop_id}")
        return self.stops[stop_id]

    def run(self, run_id: str) -> Run:
        for run in self.runs:
            if run.id == run_id:
                return run
        raise FeedError(f"no trip {run_id}")

    def halts_at(self, stop_id: str):
        """(run, position in the run) for every visit to a stop."""
        self.stop(stop_id)
        for run in self.runs:
            for position, halt in enumerate(run.halts):
                if halt.stop == stop_id:
                    yield run, position

    def paths_from(self, stop_id: str):
        for one, other, minutes in self._paths:
            if stop_id in (one, other):
                yield (other if stop_id == one else one), minutes
