"""Back-of-document index."""

from dataclasses import dataclass, field


@dataclass
class IndexEntry:
    term: str
    locators: list = field(default_factory=list)
    children: list = field(default_factory=list)


def build_index(pages):
    """Entries for the terms marked on these pages."""
    # TODO: set_blocks drops the brackets, so pages need to carry their terms first.
    return []
