from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date


class StockError(Exception):
    pass


@dataclass(frozen=True, order=True)
class Bin:
    aisle: int
    bay: int

    @classmethod
    def parse(cls, code: str) -> Bin:
        match = re.fullmatch(r"([A-Z])-?(\d{1,2})", code.strip().upper())
        if not match:
            raise StockError(f"{code} is not a bin")
        return cls(ord(match[1]) - ord("A"), int(match[2]))

    def __str__(self):
        return f"{chr(ord('A') + self.aisle)}{self.bay:02}"


@dataclass(frozen=True)
class Product:
    sku: str
    name: str = ""
    gtin: str = ""
    case_size: int = 1
    lead_days: int = 7


@dataclass
class Lot:
    code: str
    sku: str
    bin: Bin
    quantity: int
    expires: date | None = None
    held: bool = False


class Inventory:
    def __init__(self, products=(), lots=()):
        self.products = {product.sku: product for product in products}
        self.lots = []
        for lot in lots:
            self.receive(lot)

    def product(self, sku: str) -> Product:
        try:
            return self.products[sku]
        except KeyError:
            raise StockError(f"no product {sku}") from None

    def receive(self, lot: Lot) -> None:
        self.product(lot.sku)
        if lot.quantity < 0:
            raise StockError(f"lot {lot.code} has a negative quantity")
        self.lots.append(lot)

    def lots_of(self, sku: str) -> list[Lot]:
        self.product(sku)
        return [lot for lot in self.lots if lot.sku == sku]

    def on_hand(self, sku: str) -> int:
        return sum(lot.quantity for lot in self.lots_of(sku))

    def by_gtin(self, gtin: str) -> Product | None:
        return next((p for p in self.products.values() if p.gtin and p.gtin.zfill(14) == gtin), None)
