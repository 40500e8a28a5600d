"""How long a run would take."""

import heapq
from dataclasses import dataclass

from .task import StepwiseError


@dataclass(frozen=True)
class Estimate:
    name: str
    worker: int
    start: int
    end: int


def critical_path(graph, targets=()):
    """The longest chain of tasks, and its length in minutes."""
    best = {}
    for task in graph.order(targets):
        minutes, chain = max((best[need] for need in task.needs), default=(0, []))
        best[task.name] = (minutes + task.minutes, [*chain, task.name])
    minutes, chain = max(best.values(), default=(0, []))
    return chain, minutes


def _remaining(tasks):
    tail = {}
    for task in reversed(tasks):
        after = [tail[other.name] for other in tasks if task.name in other.needs]
        tail[task.name] = task.minutes + max(after, default=0)
    return tail


def simulate(graph, targets=(), workers=1):
    """List scheduling: a free worker takes the ready task with the most work behind it."""
    if workers < 1:
        raise StepwiseError("at least one worker is needed")
    waiting = graph.order(targets)
    tail = _remaining(waiting)
    waiting.sort(key=lambda task: -tail[task.name])
    idle, busy, finished, slots, now = list(range(workers)), [], set(), [], 0
    while waiting:
        for task in [task for task in waiting if finished.issuperset(task.needs)][: len(idle)]:
            slot = Estimate(task.name, heapq.heappop(idle), now, now + task.minutes)
            heapq.heappush(busy, (slot.end, slot.worker, slot.name))
            slots.append(slot)
            waiting.remove(task)
        now = busy[0][0]
        while busy and busy[0][0] == now:
            _, worker, name = heapq.heappop(busy)
            heapq.heappush(idle, worker)
            finished.add(name)
    return slots
