"""Shelf labels and the notice for the office wall."""

from itertools import groupby
from xml.sax.saxutils import escape

from binwise.ean13 import modules
from binwise.velocity import classify, nearest_stock

from .printing import columns

TICKS = "▁▂▃▄▅▆▇█"
QUIET_ZONE = 11


def _bars(pattern):
    x = QUIET_ZONE
    for colour, run in groupby(pattern):
        width = len(list(run))
        if colour == "1":
            yield f'<rect x="{x}" y="16" width="{width}" height="40"/>'
        x += width


def _shorten(text, room=24):
    return text if len(text) <= room else text[: room - 1].rstrip() + "…"


def shelf_label(product):
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 117 70" font-family="sans-serif" font-size="8">',
        f'<text x="{QUIET_ZONE}" y="11">{escape(_shorten(product.name or product.sku))}</text>',
    ]
    if product.gtin:
        parts.extend(_bars(modules(product.gtin)))
    parts.append(f'<text x="{QUIET_ZONE}" y="66">{escape(product.gtin or product.sku)}</text>')
    return "\n".join([*parts, "</svg>"])


def sparkline(values):
    top = max(values, default=0) or 1
    return "".join(TICKS[value * (len(TICKS) - 1) // top] for value in values)


def movers(site):
    sold = {sku: sum(site.sales.get(sku, [])) for sku in site.inventory.products}
    rows = [("Class", "SKU", "Sold", "Lately", "Walk")]
    for sku, grade in classify(sold).items():
        metres = nearest_stock(site.inventory, site.floor, sku)
        walk = "none left" if metres is None else f"{metres} m"
        rows.append((grade, sku, sold[sku], sparkline(site.sales.get(sku, [])[-14:]), walk))
    return columns(rows)
