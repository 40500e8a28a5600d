import difflib

from .task import CycleError, StepwiseError, UnknownTask


class Graph:
    def __init__(self, tasks):
        self._tasks = {}
        for task in tasks:
            if task.name in self._tasks:
                raise StepwiseError(f"{task.name} is defined twice")
            self._tasks[task.name] = task

    def __iter__(self):
        return iter(self._tasks.values())

    def __getitem__(self, name):
        if name not in self._tasks:
            close = difflib.get_close_matches(name, self._tasks, n=1)
            raise UnknownTask(name, close[0] if close else None)
        return self._tasks[name]

    def goals(self):
        """Tasks that nothing else needs."""
        needed = {name for task in self for name in task.needs}
        return [task.name for task in self if task.name not in needed]

    def order(self, targets=()):
        """The targets and all they need, each once, prerequisites first."""
        done = {}
        trail = []

        def visit(name):
            if name in done:
                return
            if name in trail:
                raise CycleError([*trail[trail.index(name) :], name])
            trail.append(name)
            for need in self[name].needs:
                visit(need)
            done[trail.pop()] = self[name]

        for name in targets or self._tasks:
            visit(name)
        return list(done.values())

    def waves(self, targets=()):
        """Groups of tasks that could run side by side."""
        depth = {}
        for task in self.order(targets):
            depth[task.name] = 1 + max((depth[need] for need in task.needs), default=-1)
        groups = [[] for _ in set(depth.values())]
        for name, level in depth.items():
            groups[level].append(name)
        return [sorted(group) for group in groups]
