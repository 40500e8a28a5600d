from collections import defaultdict

from binwise import Bin


def columns(rows):
    rows = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def sheet(allocation):
    rows = [(pick.lot.sku, pick.lot.code, pick.lot.bin, pick.quantity) for pick in allocation.picks]
    parts = [columns(rows)] if rows else []
    parts += [f"short {sku} {quantity}" for sku, quantity in allocation.short.items()]
    return "\n".join(parts)


def label(decoded, product):
    rows = [
        ("gtin", decoded.gtin),
        ("product", product.sku if product else "unknown"),
        ("lot", decoded.lot),
        ("expires", decoded.expires),
        ("count", decoded.count),
    ]
    return columns(row for row in rows if row[1] is not None)


def floor_plan(site):
    contents = defaultdict(list)
    for lot in site.inventory.lots:
        contents[lot.bin].append(lot)
    lines = []
    for aisle in range(max((place.aisle for place in contents), default=0) + 1):
        marks = ""
        for bay in range(1, site.floor.bays + 1):
            lots = contents.get(Bin(aisle, bay), [])
            marks += "!" if any(lot.held for lot in lots) else "#" if lots else "."
        lines.append(f"{chr(65 + aisle)} |{marks}|")
    return "\n".join([*lines, "# stock   ! on hold"])


def stock_levels(inventory):
    rows = [("SKU", "Name", "Lots", "Units")]
    for sku, product in sorted(inventory.products.items()):
        rows.append((sku, product.name, len(inventory.lots_of(sku)), inventory.on_hand(sku)))
    return columns(rows)
