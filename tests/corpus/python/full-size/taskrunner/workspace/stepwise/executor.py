import enum
import time
from dataclasses import dataclass
from typing import Protocol

from .task import Task, TaskFailed


class Status(enum.Enum):
    DONE = "done"
    FRESH = "fresh"
    FAILED = "failed"
    BLOCKED = "blocked"


class Cache(Protocol):
    def is_fresh(self, task: Task) -> bool: ...

    def remember(self, task: Task) -> None: ...


class NoCache:
    def is_fresh(self, task):
        return False

    def remember(self, task):
        pass


class Listener:
    def retrying(self, task, error, delay):
        pass

    def finished(self, task, status, error):
        pass


@dataclass(frozen=True)
class Backoff:
    first: float = 1
    factor: float = 2
    ceiling: float = 8

    def delays(self, count):
        for attempt in range(count):
            yield min(self.ceiling, self.first * self.factor**attempt)


class Executor:
    def __init__(self, graph, perform, *, cache=None, listener=None, backoff=Backoff(), sleep=time.sleep):
        self.graph = graph
        self.perform = perform
        self.cache = cache or NoCache()
        self.listener = listener or Listener()
        self.backoff = backoff
        self.sleep = sleep

    def _attempt(self, task):
        """The error of the last try, or None once a try succeeds."""
        delays = self.backoff.delays(task.retries)
        while True:
            try:
                self.perform(task)
                return None
            except TaskFailed as error:
                delay = next(delays, None)
                if delay is None:
                    return error
                self.listener.retrying(task, error, delay)
                self.sleep(delay)

    def run(self, targets=(), *, keep_going=False):
        results = {}
        for task in self.graph.order(targets):
            error = None
            if any(results[need] in (Status.FAILED, Status.BLOCKED) for need in task.needs):
                status = Status.BLOCKED
            elif self.cache.is_fresh(task):
                status = Status.FRESH
            elif error := self._attempt(task):
                status = Status.FAILED
            else:
                status = Status.DONE
                self.cache.remember(task)
            results[task.name] = status
            self.listener.finished(task, status, error)
            if error and not keep_going:
                break
        return results
