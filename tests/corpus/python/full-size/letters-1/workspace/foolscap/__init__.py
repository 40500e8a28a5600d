"""Fixed-width typesetting for office documents."""

from .blocks import Block, DraftError, Kind, parse, plain
from .filters import FILTERS
from .index import IndexEntry, build_index
from .lines import ALIGNMENTS, align, break_lines, fill
from .pages import Galley, Page, paginate, set_blocks
from .template import Template

__all__ = [
    "ALIGNMENTS",
    "FILTERS",
    "Block",
    "DraftError",
    "Galley",
    "IndexEntry",
    "Kind",
    "Page",
    "Template",
    "align",
    "break_lines",
    "build_index",
    "fill",
    "paginate",
    "parse",
    "plain",
    "set_blocks",
]
