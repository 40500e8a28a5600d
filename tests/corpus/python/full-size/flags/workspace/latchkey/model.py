from dataclasses import dataclass, field


class FlagError(Exception):
    """The flag document cannot answer this question."""


class UnknownFlag(FlagError):
    def __init__(self, key):
        super().__init__(f"no flag called {key}")


@dataclass(frozen=True)
class Clause:
    attribute: str
    op: str
    values: tuple
    negate: bool = False

    @classmethod
    def from_dict(cls, raw):
        return cls(raw["attribute"], raw.get("op", "is"), tuple(raw["values"]), raw.get("not", False))


@dataclass(frozen=True)
class Rule:
    """`serve` is a variant's name, or a mapping from names to percentages."""

    clauses: tuple
    serve: str | dict

    @classmethod
    def from_dict(cls, raw):
        return cls(tuple(map(Clause.from_dict, raw.get("when", []))), raw["serve"])


@dataclass(frozen=True)
class Flag:
    key: str
    enabled: bool
    variants: dict
    default: str | dict
    off: str
    rules: tuple = ()
    requires: dict = field(default_factory=dict)
    bucket_by: str = "id"
    about: dict = field(default_factory=dict)

    @classmethod
    def from_dict(cls, key, raw):
        return cls(
            key=key,
            enabled=raw.get("enabled", True),
            variants=raw.get("variants", {"on": True, "off": False}),
            default=raw.get("default", "off"),
            off=raw.get("off", "off"),
            rules=tuple(map(Rule.from_dict, raw.get("rules", []))),
            requires=raw.get("requires", {}),
            bucket_by=raw.get("bucket_by", "id"),
            about=raw.get("about", {}),
        )

    def servings(self):
        return [*(rule.serve for rule in self.rules), self.default]
