from dataclasses import dataclass


class StepwiseError(Exception):
    """The task definitions are unusable."""


class UnknownTask(StepwiseError):
    def __init__(self, name, suggestion=None):
        hint = f" (did you mean {suggestion}?)" if suggestion else ""
        super().__init__(f"unknown task {name}{hint}")


class CycleError(StepwiseError):
    def __init__(self, names):
        super().__init__("cycle: " + " -> ".join(names))
        self.names = names


class TaskFailed(Exception):
    """Raise this from ``perform`` when an attempt goes wrong."""


@dataclass(frozen=True)
class Task:
    name: str
    needs: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    retries: int = 0
    minutes: int = 1
    about: str = ""
