"""Questions about a ``{name: [dependencies]}`` mapping."""

from .errors import Cycle


def _loop_in(waiting):
    trail = [min(waiting)]
    while True:
        step = min(waiting[trail[-1]])
        if step in trail:
            loop = trail[trail.index(step):]
            start = loop.index(min(loop))
            return loop[start:] + loop[:start]
        trail.append(step)


def install_waves(edges, width=None):
    """Batches that can be installed side by side, at most `width` in each."""
    waiting = {name: set(needs) & set(edges) for name, needs in edges.items()}
    waves = []
    while waiting:
        ready = sorted(name for name, needs in waiting.items() if not needs)[:width]
        if not ready:
            raise Cycle(_loop_in(waiting))
        waves.append(ready)
        waiting = {name: needs - set(ready) for name, needs in waiting.items() if name not in ready}
    return waves


def paths_to(edges, roots, target):
    stack = [[root] for root in sorted(roots, reverse=True)]
    while stack:
        path = stack.pop()
        if path[-1] == target:
            yield path
            continue
        stack.extend(path + [name] for name in reversed(edges.get(path[-1], [])) if name not in path)
