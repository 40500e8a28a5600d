from .angles import compound_mitre, segment_length
from .base import ShopError
from .finish import FINISHES, finish_needed
from .joints import DovetailSpec, dovetail_marks
from .length import Length
from .optimiser import Optimiser, Solution, Stick
from .tally import Tally
from .timbers import TIMBERS, Timber, timber

__all__ = [
    "FINISHES",
    "TIMBERS",
    "DovetailSpec",
    "Length",
    "Optimiser",
    "ShopError",
    "Solution",
    "Stick",
    "Tally",
    "Timber",
    "compound_mitre",
    "dovetail_marks",
    "finish_needed",
    "segment_length",
    "timber",
]
