"""Address labels and envelopes."""

import csv
from itertools import zip_longest

from .house_style import postcode

LABEL_WIDTH = 30
LABEL_HEIGHT = 6


def read_addresses(path):
    with open(path, newline="", encoding="utf-8-sig") as handle:
        rows = list(csv.DictReader(handle))
    seen = set()
    addresses = []
    for row in rows:
        key = (row["group"].casefold(), postcode(row["postcode"]))
        if key in seen:
            continue
        seen.add(key)
        lines = [row["role"], row["group"], row["street"], row["town"].upper(), key[1]]
        addresses.append([line for line in lines if line])
    return sorted(addresses, key=lambda lines: lines[-1])


def _clip(text, width):
    return text if len(text) <= width else text[: width - 1] + "…"


def label_sheet(addresses, across):
    lines = []
    for start in range(0, len(addresses), across):
        rows = list(zip_longest(*addresses[start : start + across], fillvalue=""))
        for row in rows:
            lines.append("".join(_clip(cell, LABEL_WIDTH - 2).ljust(LABEL_WIDTH) for cell in row).rstrip())
        lines += [""] * (LABEL_HEIGHT - len(rows))
    return lines


def envelope(address, width=72):
    top = "FIRST CLASS".rjust(width)
    return [top, *[""] * 5, *(" " * (width // 3) + line for line in address), "\f"]
