"""Workshop arithmetic for furniture makers."""

from .beams import Shelf, ShelfReport, assess
from .cutting import Board, CutPlan, plan_cuts
from .dovetails import Layout, lay_out
from .errors import JoineryError
from .lumber import Order, Piece, estimate
from .measure import format_length, parse_length
from .movement import seasonal_change
from .species import SPECIES, Species, find_species

__all__ = [
    "SPECIES",
    "Board",
    "CutPlan",
    "JoineryError",
    "Layout",
    "Order",
    "Piece",
    "Shelf",
    "ShelfReport",
    "Species",
    "assess",
    "estimate",
    "find_species",
    "format_length",
    "lay_out",
    "parse_length",
    "plan_cuts",
    "seasonal_change",
]
