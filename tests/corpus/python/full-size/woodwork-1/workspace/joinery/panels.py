"""Edge-gluing boards into a wide panel."""

import math
from dataclasses import dataclass
from fractions import Fraction

from .errors import JoineryError, require_positive

JOINTING_LOSS = Fraction(1, 16)
CLAMP_SPACING = 10


@dataclass(frozen=True)
class GlueUp:
    strips: int
    strip_width: Fraction
    rough_length: Fraction
    clamps: int


def glue_up(width, length, widest_board, oversize=Fraction(1, 2)):
    """The fewest equal strips that make the panel, a little large for trimming."""
    require_positive(width=width, length=length)
    yields = widest_board - 2 * JOINTING_LOSS
    if yields <= 0:
        raise JoineryError("those boards are too narrow to joint")
    strips = math.ceil((width + oversize) / yields)
    return GlueUp(
        strips=strips,
        strip_width=(width + oversize) / strips + 2 * JOINTING_LOSS,
        rough_length=length + 2 * oversize,
        clamps=math.ceil(length / CLAMP_SPACING) + 1 if strips > 1 else 0,
    )
