"""First expired, first out."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from .stock import Lot


@dataclass(frozen=True)
class Pick:
    lot: Lot
    quantity: int


@dataclass
class Allocation:
    picks: list = field(default_factory=list)
    short: dict = field(default_factory=dict)

    @property
    def complete(self):
        return not self.short


def _usable(lot, cutoff):
    if lot.held or lot.quantity == 0:
        return False
    return lot.expires is None or lot.expires >= cutoff


def _priority(lot):
    return (lot.expires or date.max, lot.quantity, lot.bin)


def allocate(inventory, demand, today, *, shelf_life=0):
    """Choose lots for ``demand``, a mapping of SKU to quantity. Stock is not changed."""
    cutoff = today + timedelta(days=shelf_life)
    result = Allocation()
    for sku, wanted in demand.items():
        lots = [lot for lot in inventory.lots_of(sku) if _usable(lot, cutoff)]
        for lot in sorted(lots, key=_priority):
            if wanted == 0:
                break
            taken = min(wanted, lot.quantity)
            result.picks.append(Pick(lot, taken))
            wanted -= taken
        if wanted:
            result.short[sku] = wanted
    return result
