"""Answers for the enquiry desk."""

import heapq
from itertools import count

from stopwise import Itinerary, Router, Step


class DeskRouter(Router):
    def __init__(self, feed, most_changes):
        super().__init__(feed)
        self.most_buses = most_changes + 1

    def search(self, origin, target, when):
        order = count()
        queue = [(when, 0, next(order), origin, ())]
        settled = set()
        while queue:
            now, buses, _, stop, steps = heapq.heappop(queue)
            if stop == target and steps:
                return Itinerary(steps, now - steps[0].leaves, max(buses - 1, 0))
            off_bus = bool(steps and steps[-1].line)
            if (stop, buses, off_bus) in settled:
                continue
            settled.add((stop, buses, off_bus))
            for step in self._onward(stop, now, off_bus, may_walk=off_bus or not steps):
                used = buses + bool(step.line)
                if used <= self.most_buses and step.finish != origin:
                    heapq.heappush(queue, (step.arrives, used, next(order), step.finish, (*steps, step)))
        return None

    def _onward(self, stop, now, off_bus, may_walk):
        if may_walk:
            for other, minutes in self.feed.paths_from(stop):
                yield Step(None, stop, other, now, now + minutes)
        ready = now + (self.feed.stop(stop).interchange if off_bus else 0)
        for run, position in self.feed.halts_at(stop):
            here = run.halts[position]
            if here.boarding and here.departure >= ready:
                for there in run.halts[position + 1 :]:
                    yield Step(run.line, stop, there.stop, here.departure, there.arrival)
