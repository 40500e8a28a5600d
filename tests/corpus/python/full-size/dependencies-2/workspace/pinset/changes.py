"""How one lock differs from another."""

from dataclasses import dataclass

from .version import Version

LEVELS = ("major", "minor", "patch")


@dataclass(frozen=True)
class Change:
    name: str
    kind: str
    before: Version | None
    after: Version | None
    level: str | None = None
    breaking: bool = False


def _classify(name, before, after):
    if before is None:
        return Change(name, "added", None, after)
    if after is None:
        return Change(name, "removed", before, None)
    level = next((level for level, a, b in zip(LEVELS, before.core, after.core) if a != b), "prerelease")
    breaking = level == "major" or (level == "minor" and before.major == 0)
    return Change(name, "upgraded" if before < after else "downgraded", before, after, level, breaking)


def compare_locks(old, new):
    names = sorted(old.pins.keys() | new.pins.keys())
    pairs = ((name, old.pins.get(name), new.pins.get(name)) for name in names)
    return [_classify(*pair) for pair in pairs if pair[1] != pair[2]]
