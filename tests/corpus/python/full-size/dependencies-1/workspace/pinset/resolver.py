"""Turns requirements into a lock."""

from .errors import Unsatisfiable
from .lockfile import Lock
from .ranges import Range


class Resolver:
    """Depth-first search that always works on the package with the fewest options."""

    root = "project"

    def __init__(self, index):
        self.index = index

    def resolve(self, requirements):
        wanted = {name: [(self.root, Range(text))] for name, text in requirements.items()}
        return Lock({release.name: release.version for release in self.search(wanted)})

    def options(self, name, demands):
        return [
            release
            for release in self.index.releases(name)
            if not release.yanked and all(release.version in allowed for _, allowed in demands)
        ]

    def search(self, wanted, picked=()):
        for release in picked:
            if any(release.version not in allowed for _, allowed in wanted[release.name]):
                raise Unsatisfiable(release.name, wanted[release.name])
        done = {release.name for release in picked}
        pending = {name: self.options(name, demands) for name, demands in wanted.items() if name not in done}
        if not pending:
            return picked
        name = min(pending, key=lambda package: len(pending[package]))
        failure = Unsatisfiable(name, wanted[name])
        for release in pending[name]:
            grown = dict(wanted)
            for other, allowed in release.needs.items():
                grown[other] = [*grown.get(other, []), (str(release), allowed)]
            try:
                return self.search(grown, (*picked, release))
            except Unsatisfiable as error:
                failure = error
        raise failure
