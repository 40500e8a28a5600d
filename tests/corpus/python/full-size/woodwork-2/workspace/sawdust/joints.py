from dataclasses import dataclass

from .length import Length


@dataclass
class DovetailSpec:
    width: Length
    pin: Length
    tails: int | None = None
    half_pin: Length | None = None
    softwood: bool = False


def dovetail_marks(spec):
    """The left and right edge of each tail."""
    # TODO: spacing, then the slope for hard and soft woods
    raise NotImplementedError("dovetail marking is not ready")
