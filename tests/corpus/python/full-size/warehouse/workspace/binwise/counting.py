"""Comparing a stocktake with the records."""

from collections import Counter
from dataclasses import dataclass

from .stock import Bin


@dataclass(frozen=True)
class Variance:
    bin: Bin
    sku: str
    expected: int
    counted: int

    @property
    def difference(self):
        return self.counted - self.expected


def reconcile(inventory, counts, *, tolerance=0):
    """Differences in the bins that were visited. ``counts`` maps (bin, sku) to a quantity."""
    visited = {place for place, _ in counts}
    book = Counter()
    for lot in inventory.lots:
        if lot.bin in visited:
            book[lot.bin, lot.sku] += lot.quantity
    variances = [Variance(*key, book[key], counts.get(key, 0)) for key in sorted({*book, *counts})]
    return [item for item in variances if abs(item.difference) > tolerance]
