"""Mail-merge templates: fields, filters, conditions and repeats."""

import re
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field

from .blocks import DraftError
from .filters import FILTERS

_TAG = re.compile(r"\{\{\s*(.*?)\s*\}\}")
_UNSET = object()


@dataclass
class _Field:
    path: str
    filters: list


@dataclass
class _Section:
    keyword: str
    path: str
    body: list = field(default_factory=list)
    otherwise: list = field(default_factory=list)


def _compile(source):
    root = target = []
    open_sections = []
    for position, piece in enumerate(_TAG.split(source)):
        if position % 2 == 0:
            target.append(piece)
        elif piece.startswith("#"):
            keyword, _, path = piece[1:].partition(" ")
            if keyword not in ("if", "each"):
                raise DraftError(f"unknown block #{keyword}")
            section = _Section(keyword, path.strip())
            target.append(section)
            open_sections.append((section, target))
            target = section.body
        elif piece == "else" and open_sections:
            target = open_sections[-1][0].otherwise
        elif piece.startswith("/"):
            if not open_sections or open_sections[-1][0].keyword != piece[1:]:
                raise DraftError(f"unexpected {piece}")
            target = open_sections.pop()[1]
        else:
            path, *filters = (part.strip() for part in piece.split("|"))
            target.append(_Field(path, filters))
    if open_sections:
        raise DraftError(f"#{open_sections[-1][0].keyword} is not closed")
    return root


def _lookup(scope, path):
    value = scope
    for key in path.split("."):
        if not isinstance(value, Mapping) or key not in value:
            return _UNSET
        value = value[key]
    return value


class Template:
    def __init__(self, source, filters=None):
        self._nodes = _compile(source)
        self._filters = {**FILTERS, **(filters or {})}

    def render(self, record):
        return "".join(self._emit(self._nodes, ChainMap(record)))

    def _emit(self, nodes, scope):
        for node in nodes:
            if isinstance(node, str):
                yield node
                continue
            value = _lookup(scope, node.path)
            if isinstance(node, _Field):
                yield self._show(node, value)
            elif value is _UNSET or not value:
                yield from self._emit(node.otherwise, scope)
            elif node.keyword == "if":
                yield from self._emit(node.body, scope)
            else:
                for item in value:
                    inner = item if isinstance(item, Mapping) else {"this": item}
                    yield from self._emit(node.body, scope.new_child(inner))

    def _show(self, node, value):
        if value is _UNSET:
            raise DraftError(f"the record has no field {node.path}")
        for name in node.filters:
            if name not in self._filters:
                raise DraftError(f"unknown filter {name}")
            value = self._filters[name](value)
        return str(value)
