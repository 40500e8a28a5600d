"""Semantic version numbers."""

import re
from dataclasses import dataclass, field
from functools import total_ordering

from .errors import BadVersion

_NUMBER = r"(0|[1-9]\d*)"
_TAGS = r"([0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*)"
_PATTERN = re.compile(rf"v?{_NUMBER}\.{_NUMBER}\.{_NUMBER}(?:-{_TAGS})?(?:\+{_TAGS})?")


@total_ordering
@dataclass(frozen=True)
class Version:
    major: int
    minor: int = 0
    patch: int = 0
    pre: tuple = ()
    build: str = field(default="", compare=False)

    @classmethod
    def parse(cls, text):
        found = _PATTERN.fullmatch(text.strip())
        if not found:
            raise BadVersion(text)
        major, minor, patch, pre, build = found.groups()
        tags = tuple(int(tag) if tag.isdigit() else tag for tag in pre.split(".")) if pre else ()
        return cls(int(major), int(minor), int(patch), tags, build or "")

    @property
    def core(self):
        return (self.major, self.minor, self.patch)

    def _precedence(self):
        tags = tuple((isinstance(tag, str), tag) for tag in self.pre)
        return (self.core, not self.pre, tags)

    def __lt__(self, other):
        return self._precedence() < other._precedence()

    def __str__(self):
        text = ".".join(map(str, self.core))
        if self.pre:
            text += "-" + ".".join(map(str, self.pre))
        return f"{text}+{self.build}" if self.build else text
