"""Questions about a graph."""

from collections import deque
from fnmatch import fnmatchcase


def matching(graph, pattern):
    return [task.name for task in graph if fnmatchcase(task.name, pattern)]


def why(graph, goal, name):
    """The shortest chain of needs from ``goal`` down to ``name``, or None."""
    queue = deque([[goal]])
    seen = {goal}
    while queue:
        chain = queue.popleft()
        if chain[-1] == name:
            return chain
        for need in graph[chain[-1]].needs:
            if need not in seen:
                seen.add(need)
                queue.append([*chain, need])
    return None


def redundant_needs(graph):
    """(task, need) pairs where the need is already implied by another."""
    for task in graph:
        for need in task.needs:
            if any(why(graph, other, need) for other in task.needs if other != need):
                yield task.name, need
