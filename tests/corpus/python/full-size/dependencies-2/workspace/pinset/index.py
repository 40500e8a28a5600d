"""What has been published."""

from dataclasses import dataclass, field

from .errors import UnknownPackage
from .ranges import Range
from .version import Version


@dataclass
class Release:
    name: str
    version: Version
    needs: dict = field(default_factory=dict)
    yanked: bool = False
    meta: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.name} {self.version}"


class Index:
    def __init__(self, releases=()):
        self._by_name = {}
        for release in releases:
            self.add(release)

    @classmethod
    def from_mapping(cls, mapping):
        index = cls()
        for name, published in mapping.items():
            for number, details in published.items():
                meta = dict(details)
                needs = {other: Range(text) for other, text in meta.pop("needs", {}).items()}
                index.add(Release(name, Version.parse(number), needs, meta.pop("yanked", False), meta))
        return index

    def add(self, release):
        self._by_name.setdefault(release.name, []).append(release)

    def releases(self, name):
        """Every release of a package, newest first."""
        if name not in self._by_name:
            raise UnknownPackage(name)
        return sorted(self._by_name[name], key=lambda release: release.version, reverse=True)

    def matching(self, name, wanted):
        return [release for release in self.releases(name) if release.version in wanted]

    def latest(self, name):
        stable = (r for r in self.releases(name) if not r.yanked and not r.version.pre)
        return next(stable, None)

    def get(self, name, version):
        for release in self.releases(name):
            if release.version == version:
                return release
        raise UnknownPackage(f"{name} {version}")
