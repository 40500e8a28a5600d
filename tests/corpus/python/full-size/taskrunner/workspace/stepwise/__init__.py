"""Building blocks for task runners."""

from .estimate import Estimate, critical_path, simulate
from .executor import Backoff, Cache, Executor, Listener, NoCache, Status
from .graph import Graph
from .task import CycleError, StepwiseError, Task, TaskFailed, UnknownTask
from .template import Scope, TemplateError

__all__ = [
    "Backoff", "Cache", "CycleError", "Estimate", "Executor", "Graph", "Listener", "NoCache", "Scope",
    "Status", "StepwiseError", "Task", "TaskFailed", "TemplateError", "UnknownTask", "critical_path", "simulate",
]
