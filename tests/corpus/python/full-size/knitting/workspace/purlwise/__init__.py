"""Read, check and chart knitting patterns."""

from .chart import Chart
from .counting import RowCount, audit
from .gauge import Gauge, parse_length
from .notation import expand, parse_row
from .pattern import Pattern, Row
from .stitches import STITCHES, PatternError, Stitch, lookup

__all__ = [
    "STITCHES",
    "Chart",
    "Gauge",
    "Pattern",
    "PatternError",
    "Row",
    "RowCount",
    "Stitch",
    "audit",
    "expand",
    "lookup",
    "parse_length",
    "parse_row",
]
