"""The JSON file behind the depot."""

import json
from dataclasses import dataclass
from datetime import date

from binwise import Bin, Floor, Inventory, Lot, Product


@dataclass
class Site:
    inventory: Inventory
    floor: Floor
    sales: dict
    on_order: dict


def _lot(record):
    expires = record.get("expires")
    return Lot(
        code=record["code"],
        sku=record["sku"],
        bin=Bin.parse(record["bin"]),
        quantity=record["quantity"],
        expires=date.fromisoformat(expires) if expires else None,
        held=record.get("held", False),
    )


def open_site(path):
    with open(path, encoding="utf-8") as handle:
        data = json.load(handle)
    products = [Product(**record) for record in data.get("products", [])]
    return Site(
        Inventory(products, map(_lot, data.get("lots", []))),
        Floor(**data.get("floor", {})),
        data.get("sales", {}),
        data.get("on_order", {}),
    )
