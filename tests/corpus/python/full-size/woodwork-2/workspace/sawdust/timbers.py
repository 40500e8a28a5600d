from typing import NamedTuple

from .base import ShopError


class Timber(NamedTuple):
    name: str
    botanical: str
    mpsi: float
    janka: int
    open_pored: bool


TIMBERS = (
    Timber("ash", "Fraxinus americana", 1.74, 1320, True),
    Timber("beech", "Fagus grandifolia", 1.72, 1300, False),
    Timber("cherry", "Prunus serotina", 1.49, 950, False),
    Timber("maple", "Acer saccharum", 1.83, 1450, False),
    Timber("oak", "Quercus rubra", 1.80, 1220, True),
    Timber("pine", "Pinus strobus", 1.20, 380, False),
    Timber("poplar", "Liriodendron tulipifera", 1.58, 540, False),
    Timber("walnut", "Juglans nigra", 1.68, 1010, True),
)


def timber(name):
    wanted = name.casefold()
    for entry in TIMBERS:
        if wanted in (entry.name, entry.botanical.casefold()):
            return entry
    raise ShopError(f"unknown wood {name!r}")
