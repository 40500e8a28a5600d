"""Reading and writing small quantities."""

import argparse
import re


def minutes(clock):
    hours, _, rest = clock.partition(":")
    return int(hours) * 60 + int(rest or 0)


def clock_range(text):
    if not re.fullmatch(r"\d\d?:\d\d-\d\d?:\d\d", text):
        raise argparse.ArgumentTypeError("write it like 00:30-04:30")
    return tuple(minutes(part) for part in text.split("-"))


def percent(text):
    return float(text.rstrip("%")) / 100


def pounds(pence):
    figure = f"£{abs(pence) / 100:.2f}"
    return f"-{figure}" if pence <= -0.5 else figure


def kwh(amount):
    return f"{amount:.2f} kWh"


def columns(rows):
    """First column to the left, the rest to the right."""
    widths = [max(len(row[index]) for row in rows) for index in range(len(rows[0]))]
    for first, *rest in rows:
        cells = [first.ljust(widths[0])] + [cell.rjust(width) for cell, width in zip(rest, widths[1:])]
        yield "  ".join(cells).rstrip()
