"""Which products deserve the bins near the dock."""

from .routing import DOCK


def classify(units_by_sku, bands=(0.8, 0.95)):
    """ABC classes: A for the products that make up the first band of movement, and so on."""
    total = sum(units_by_sku.values())
    classes, running = {}, 0
    for sku, units in sorted(units_by_sku.items(), key=lambda item: -item[1]):
        share = running / total if total else 1
        classes[sku] = "ABC"[sum(share >= band for band in bands)]
        running += units
    return classes


def nearest_stock(inventory, floor, sku):
    """Metres from the dock to the closest bin that has the product, or None."""
    return min((floor.distance(DOCK, lot.bin) for lot in inventory.lots_of(sku) if lot.quantity), default=None)
