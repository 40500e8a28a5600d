"""Picks one release of each package so that every range holds."""

from .errors import Unsatisfiable
from .lockfile import Lock
from .ranges import Range

ROOT = "project"


class Resolver:
    """Newest first, with backtracking. Pins in `previous` are kept while they still fit."""

    def __init__(self, index, previous=None):
        self.index = index
        self.previous = previous or Lock({})

    def resolve(self, requirements):
        demands = [(name, ROOT, Range(text)) for name, text in requirements.items()]
        chosen = self._extend({}, demands)
        return Lock({name: release.version for name, release in chosen.items()})

    def candidates(self, name, ranges):
        held = self.previous.pins.get(name)
        fitting = [
            release
            for release in self.index.releases(name)
            if all(release.version in wanted for wanted in ranges)
            and (not release.yanked or release.version == held)
        ]
        return sorted(fitting, key=lambda release: release.version != held)

    def _extend(self, chosen, demands):
        def on(package):
            return [(who, wanted) for target, who, wanted in demands if target == package]

        for name, _, wanted in demands:
            if name in chosen and chosen[name].version not in wanted:
                raise Unsatisfiable(name, on(name))
        name = next((target for target, _, _ in demands if target not in chosen), None)
        if name is None:
            return chosen

        first_failure = None
        for release in self.candidates(name, [wanted for _, wanted in on(name)]):
            added = [(other, str(release), wanted) for other, wanted in release.needs.items()]
            try:
                return self._extend({**chosen, name: release}, demands + added)
            except Unsatisfiable as failure:
                first_failure = first_failure or failure
        raise first_failure or Unsatisfiable(name, on(name))
