"""Predictions for a run in progress."""

from typing import NamedTuple

from .feed import FeedError


class Prediction(NamedTuple):
    stop: str
    timetabled: int
    predicted: int
    calling: bool


class LiveRun:
    def __init__(self, run):
        self.run = run
        self._seen = {}
        self._dropped = set()

    def _halt(self, stop):
        for halt in self.run.halts:
            if halt.stop == stop:
                return halt
        raise FeedError(f"{self.run.id} does not call at {stop}")

    def observe(self, stop, minutes_late):
        self._seen[stop] = self._halt(stop).departure + minutes_late

    def drop(self, stop):
        self._dropped.add(self._halt(stop).stop)

    def predictions(self):
        previous = self.run.first
        clock = previous.departure
        for halt in self.run.halts:
            clock += halt.arrival - previous.departure
            if halt.stop in self._seen:
                clock = self._seen[halt.stop]
            elif halt.departure > halt.arrival:
                clock = max(clock, halt.departure)
            yield Prediction(halt.stop, halt.departure, clock, halt.stop not in self._dropped)
            previous = halt
