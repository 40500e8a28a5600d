"""Loading a bar from a limited stock of plates."""

from __future__ import annotations

from functools import lru_cache
from typing import Mapping, NamedTuple

from .core import IronbookError


class Bar(NamedTuple):
    kg: float
    per_side: list[float]
    shortfall: float


def _grams(kg: float) -> int:
    return round(kg * 1000)


@lru_cache(maxsize=4096)
def _fill(room: int, stock: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
    """Closest to `room` from below; then fewest plates; then heaviest innermost."""
    if not stock or room <= 0:
        return ()
    (size, owned), rest = stock[0], stock[1:]
    best: tuple[int, ...] = ()
    for count in range(min(owned, room // size), -1, -1):
        attempt = (size,) * count + _fill(room - size * count, rest)
        if (sum(attempt), -len(attempt)) > (sum(best), -len(best)):
            best = attempt
    return best


def solve(target: float, pairs: Mapping[float, int], bar: float = 20.0) -> Bar:
    if target < bar:
        raise IronbookError(f"cannot go below the {bar:g} kg bar")
    if any(size <= 0 for size in pairs):
        raise IronbookError("plates must weigh something")
    stock = tuple(sorted(((_grams(size), owned) for size, owned in pairs.items()), reverse=True))
    side = _fill(_grams(target - bar) // 2, stock)
    loaded = _grams(bar) + 2 * sum(side)
    return Bar(loaded / 1000, [size / 1000 for size in side], (_grams(target) - loaded) / 1000)
