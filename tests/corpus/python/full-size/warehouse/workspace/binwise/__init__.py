from .allocation import Allocation, Pick, allocate
from .counting import Variance, reconcile
from .gs1 import Label, check_digit, decode, normalise_gtin
from .routing import Floor, Route
from .stock import Bin, Inventory, Lot, Product, StockError

__all__ = [
    "Allocation", "Bin", "Floor", "Inventory", "Label", "Lot", "Pick", "Product", "Route",
    "StockError", "Variance", "allocate", "check_digit", "decode", "normalise_gtin", "reconcile",
]
