"""Outgoing orders and purchase suggestions."""

import math
from collections import Counter
from statistics import fmean, pstdev

from binwise import Allocation, Pick, StockError, allocate

SERVICE_FACTOR = 1.65
WINDOW_DAYS = 28


def read_lines(items):
    demand = Counter()
    for item in items:
        sku, _, quantity = item.partition("=")
        if not quantity.isdigit():
            raise StockError(f"expected SKU=QUANTITY, got {item}")
        demand[sku.upper()] += int(quantity)
    return demand


def _days_left(lot, today):
    return (lot.expires - today).days if lot.expires else math.inf


def pick_sheet(site, demand, today, min_days):
    sheet = Allocation()
    for sku in demand:
        shelf = [
            lot
            for lot in site.inventory.lots_of(sku)
            if lot.quantity and not lot.held and _days_left(lot, today) >= min_days
        ]
        owed = demand[sku]
        while owed and shelf:
            # On equal dates, empty the smaller lot and free its bin.
            lot = min(shelf, key=lambda lot: (_days_left(lot, today), lot.quantity))
            shelf.remove(lot)
            sheet.picks.append(Pick(lot, min(owed, lot.quantity)))
            owed -= sheet.picks[-1].quantity
        if owed:
            sheet.short[sku] = owed
    return sheet


def can_promise(site, demand, day):
    return allocate(site.inventory, demand, day).complete


def _trigger_level(history, lead_days):
    return fmean(history) * lead_days + SERVICE_FACTOR * pstdev(history) * math.sqrt(lead_days)


def shopping_list(site, cover_days):
    rows = []
    for sku, product in sorted(site.inventory.products.items()):
        history = site.sales.get(sku, [])[-WINDOW_DAYS:]
        if not any(history):
            continue
        level = math.ceil(_trigger_level(history, product.lead_days))
        position = site.inventory.on_hand(sku) + site.on_order.get(sku, 0)
        if position > level:
            continue
        wanted = level + fmean(history) * cover_days - position
        rows.append((sku, math.ceil(wanted / product.case_size) * product.case_size, level))
    return rows
