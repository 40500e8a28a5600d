"""Commands for staff working among the shelves."""

import re
from bisect import bisect_left

from bookstack import Copy, Inventory, parse_mrk

from . import words


def position(copy):
    text = copy.call_number.upper().strip()
    head = re.match(r"([A-Z]{1,3}) ?(\d+(?:\.\d+)?)", text)
    if not head:
        return (1, copy.title)
    cutters, year, volume = [], 0, 0
    for token in re.findall(r"V\. ?\d+|[A-Z]\d+|\d{4}", text[head.end() :]):
        if token.startswith("V."):
            volume = int(token[2:])
        elif token.isdigit():
            year = int(token)
        else:
            cutters.append(token)
    return (0, head[1], float(head[2]), cutters, year, volume)


def _settled(copies):
    tails, chains = [], []
    for copy in copies:
        key = (position(copy), copy.barcode)
        at = bisect_left(tails, key)
        tails[at : at + 1] = [key]
        chains[at : at + 1] = [(chains[at - 1] if at else []) + [copy.barcode]]
    return chains[-1] if chains else []


def shelf(branch, args):
    for copy in Inventory(branch).listing(key=position):
        yield f"{copy.barcode:<6}{copy.call_number:<26}{words.shorten(copy.title, 40)}"


def check_shelf(branch, args):
    staying = _settled(Inventory(branch).scan(args.barcodes))
    pulls = [f"Pull {barcode}" for barcode in args.barcodes if barcode not in staying]
    return pulls or ["Shelf is in order"]


def catalogue(branch, args):
    entries = list(parse_mrk(args.file.read_text(encoding="utf-8")))
    for serial, entry in enumerate(entries, len(branch.copies) + 1):
        barcode = f"N{serial:03}"
        branch.copies[barcode] = Copy(barcode, entry.isbn or barcode, entry.title, "book", entry.call_number)
        yield from words.card(entry)
    yield f"{words.count(len(entries), 'record')} added"
