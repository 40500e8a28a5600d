"""The graph of a resolved project."""

from graphlib import CycleError, TopologicalSorter

from .errors import Cycle


class DependencyGraph:
    def __init__(self, edges):
        self.edges = {name: [other for other in needs if other in edges] for name, needs in edges.items()}

    def _sorter(self):
        sorter = TopologicalSorter(self.edges)
        try:
            sorter.prepare()
        except CycleError as error:
            members = error.args[1][:0:-1]
            first = members.index(min(members))
            raise Cycle(members[first:] + members[:first]) from None
        return sorter

    def batches(self, limit=None):
        """Groups of packages whose dependencies are all in earlier groups."""
        sorter = self._sorter()
        queue = []
        while sorter.is_active():
            queue = sorted([*queue, *sorter.get_ready()])
            batch = queue[:limit]
            del queue[: len(batch)]
            sorter.done(*batch)
            yield batch

    def paths(self, roots, target, trail=()):
        for name in sorted(roots):
            if name == target:
                yield [*trail, name]
            elif name not in trail:
                yield from self.paths(self.edges.get(name, []), target, (*trail, name))
