"""Journeys, by a single scan over the day's connections."""

from itertools import pairwise
from typing import NamedTuple


class Step(NamedTuple):
    line: str | None
    start: str
    finish: str
    leaves: int
    arrives: int


class Itinerary(NamedTuple):
    steps: tuple[Step, ...]
    minutes: int
    changes: int


class Router:
    def __init__(self, feed):
        self.feed = feed

    def plan(self, origin, target, when):
        self.feed.stop(origin)
        self.feed.stop(target)
        return self.search(origin, target, when)

    def search(self, origin, target, when):
        steps = self.scan(origin, when).get(target)
        if not steps:
            return None
        rides = [step for step in steps if step.line]
        return Itinerary(steps, steps[-1].arrives - steps[0].leaves, max(len(rides) - 1, 0))

    def scan(self, origin, when):
        """The quickest chain of steps to every stop that can be reached."""
        chains = {origin: ()}
        aboard = {}

        def reached(stop):
            return chains[stop][-1].arrives if chains[stop] else when

        def offer(chain):
            step = chain[-1]
            if step.finish in chains and reached(step.finish) <= step.arrives:
                return
            chains[step.finish] = chain
            if step.line:
                stroll(step.finish)

        def stroll(stop):
            for other, minutes in self.feed.paths_from(stop):
                offer((*chains[stop], Step(None, stop, other, reached(stop), reached(stop) + minutes)))

        stroll(origin)
        hops = [(here, there, run) for run in self.feed.runs for here, there in pairwise(run.halts)]
        for here, there, run in sorted(hops, key=lambda hop: hop[0].departure):
            if run.id not in aboard and here.boarding and here.stop in chains:
                chain = chains[here.stop]
                margin = self.feed.stop(here.stop).interchange if chain and chain[-1].line else 0
                if reached(here.stop) + margin <= here.departure:
                    aboard[run.id] = (chain, here)
            if run.id in aboard:
                chain, got_on = aboard[run.id]
                offer((*chain, Step(run.line, got_on.stop, there.stop, got_on.departure, there.arrival)))
        return chains
