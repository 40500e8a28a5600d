from __future__ import annotations

import re
from dataclasses import dataclass, field


def plain(text: str) -> str:
    return re.sub(r"<[^<>]+>", "", text)


@dataclass
class Caption:
    begin: float
    finish: float
    text: str = ""

    @property
    def rows(self) -> list[str]:
        return self.text.split("\n")

    @property
    def seconds(self) -> float:
        return round(self.finish - self.begin, 3)

    def with_text(self, text: str) -> Caption:
        return Caption(self.begin, self.finish, text)


@dataclass
class Document:
    captions: list[Caption] = field(default_factory=list)

    def __post_init__(self):
        self.captions = sorted(self.captions, key=lambda caption: caption.begin)

    def apply(self, *filters) -> Document:
        document = self
        for step in filters:
            document = step.run(document)
        return document

    @property
    def running_time(self) -> float:
        return max((caption.finish for caption in self.captions), default=0.0)
