"""Local prices and habits. BENCH_PRICES may name a JSON file that overrides the prices."""

import json
import os

KERF = "1/8"
WASTE_PERCENT = 20
BOOKS_POUNDS = 50

_PRICES = {
    "ash": "5.50",
    "beech": "5.00",
    "cherry": "7.00",
    "maple": "6.50",
    "oak": "6.00",
    "pine": "3.00",
    "poplar": "4.00",
    "walnut": "12.00",
}


def price_of(wood):
    prices = dict(_PRICES)
    override = os.environ.get("BENCH_PRICES")
    if override:
        with open(override, encoding="utf-8") as handle:
            prices.update(json.load(handle))
    return prices[wood.name]
