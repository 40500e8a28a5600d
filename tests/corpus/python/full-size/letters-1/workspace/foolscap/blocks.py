"""Reads a draft into blocks."""

import re
from dataclasses import dataclass
from enum import Enum


class DraftError(Exception):
    """Something in the draft cannot be typeset."""


class Kind(Enum):
    PARAGRAPH = "paragraph"
    HEADING = "heading"
    BREAK = "break"


@dataclass(frozen=True)
class Block:
    kind: Kind
    text: str = ""
    level: int = 0
    anchor: str | None = None
    label: str = ""

    @property
    def display(self):
        return f"{self.label} {self.text}" if self.label else self.text


_HEADING = re.compile(r"(#{1,4}) +(.*?)(?: *\{([\w-]+)\})?")
_TERM = re.compile(r"\[\[(?:[^\]:]+:)?([^\]]+)\]\]")


def parse(source):
    blocks = []
    for chunk in re.split(r"\n\s*\n", source.replace("\r\n", "\n")):
        text = " ".join(chunk.split())
        if not text:
            continue
        heading = _HEADING.fullmatch(text)
        if text == "---":
            blocks.append(Block(Kind.BREAK))
        elif heading:
            blocks.append(Block(Kind.HEADING, heading[2], len(heading[1]), heading[3]))
        else:
            blocks.append(Block(Kind.PARAGRAPH, text))
    return blocks


def plain(text):
    """The text as the reader sees it, without term brackets."""
    return _TERM.sub(r"\1", text)
