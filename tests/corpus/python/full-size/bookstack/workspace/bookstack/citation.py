"""Reading-list entries from catalogue descriptions."""

from __future__ import annotations

import re
from typing import Iterable

from .marc import Description

_LATEX = str.maketrans({mark: "\\" + mark for mark in "&%$#_"})
_ARTICLES = {"a", "an", "the"}


def _stem(entry: Description) -> str:
    terms = [term for term in re.findall(r"[a-z0-9]+", entry.title.lower()) if term not in _ARTICLES]
    return f"{terms[0] if terms else 'item'}{entry.year or ''}"


def to_bibtex(entries: Iterable[Description]) -> str:
    seen: dict[str, int] = {}
    blocks = []
    for entry in entries:
        stem = _stem(entry)
        seen[stem] = seen.get(stem, 0) + 1
        key = stem if seen[stem] == 1 else f"{stem}-{seen[stem]}"
        fields = {
            "title": entry.title.translate(_LATEX),
            "year": entry.year,
            "isbn": entry.isbn,
            "keywords": ", ".join(entry.subjects),
        }
        body = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
        blocks.append(f"@book{{{key},\n{body}}}")
    return "\n\n".join(blocks)
