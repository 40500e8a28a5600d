"""Strength training maths."""

from . import balance, bests, effort, plates, programme, reader, volume, waves
from .core import IronbookError, Set

__all__ = ["IronbookError", "Set", "balance", "bests", "effort", "plates", "programme", "reader", "volume", "waves"]
