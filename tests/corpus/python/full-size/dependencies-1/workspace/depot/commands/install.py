"""Locking a project and planning its installation."""

from pinset import DependencyGraph, Resolver, Unsatisfiable

from ..output import plural


class ProjectResolver(Resolver):
    """Takes the project's current lock file into account."""

    def __init__(self, project, refresh):
        super().__init__(project.index)
        self.held = project.read_lock().without(refresh).pins if project.is_locked else {}

    def _shortlist(self, name, asks):
        shortlist = []
        for release in self.index.releases(name):
            if not all(release.version in allowed for _, allowed in asks):
                continue
            if release.version == self.held.get(name):
                shortlist.insert(0, release)
            elif not release.yanked:
                shortlist.append(release)
        return shortlist

    def _asks(self, wanted, frames):
        asks = {name: list(entries) for name, entries in wanted.items()}
        for release, *_ in frames:
            for name, allowed in release.needs.items():
                asks.setdefault(name, []).append((str(release), allowed))
        return asks

    def search(self, wanted, picked=()):
        frames = []
        blame = None
        while True:
            asks = self._asks(wanted, frames)
            current = {frame[0].name: frame[0] for frame in frames}
            stuck = next((n for n, r in current.items() if any(r.version not in a for _, a in asks[n])), None)
            if stuck is None:
                todo = [name for name in asks if name not in current]
                if not todo:
                    return list(current.values())
                shortlist = self._shortlist(todo[0], asks[todo[0]])
                if shortlist:
                    frames.append(shortlist)
                    continue
                stuck = todo[0]
            blame = blame or Unsatisfiable(stuck, asks[stuck])
            while frames and len(frames[-1]) == 1:
                frames.pop()
            if not frames:
                raise blame
            frames[-1].pop(0)


def lock(project, args):
    result = ProjectResolver(project, args.update).resolve(project.requirements)
    project.write_lock(result)
    lines = result.dumps().splitlines()
    return lines + [f"Locked {plural(len(lines), 'package')}."]


def plan(project, args):
    graph = DependencyGraph(project.read_lock().edges(project.index))
    lines = []
    for batch in graph.batches(args.jobs):
        lines.append(f"{len(lines) + 1}. " + ", ".join(batch))
    return lines or ["Nothing to install."]
