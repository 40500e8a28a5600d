"""The result of a resolution, and its form on disk."""

from dataclasses import dataclass

from .version import Version


@dataclass
class Lock:
    pins: dict

    @classmethod
    def loads(cls, text):
        pins = {}
        for line in text.splitlines():
            line = line.partition("#")[0].strip()
            if line:
                name, _, number = line.partition(" ")
                pins[name] = Version.parse(number)
        return cls(pins)

    def dumps(self):
        return "".join(f"{name} {self.pins[name]}\n" for name in sorted(self.pins))

    def without(self, names):
        return Lock({name: version for name, version in self.pins.items() if name not in names})

    def edges(self, index):
        """Each pinned package with the names it depends on."""
        return {name: sorted(index.get(name, version).needs) for name, version in self.pins.items()}
