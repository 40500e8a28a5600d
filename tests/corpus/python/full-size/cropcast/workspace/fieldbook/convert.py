"""Turns the exports of other weather stations into our CSV."""

import csv
import re
from collections import defaultdict
from datetime import datetime
from statistics import fmean

from cropcast import LogError

from .text import cell

PATTERNS = {
    "time": r"date|time",
    "temp": r"temp",
    "rh": r"hum|rh",
    "wind": r"wind",
    "rain": r"rain|precip",
}

UNITS = {
    "f": lambda value: (value - 32) / 1.8,
    "mph": lambda value: value * 1.609,
    "m/s": lambda value: value * 3.6,
    "kn": lambda value: value * 1.852,
    "in": lambda value: value * 25.4,
}

CLOCKS = ("%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M", "%d/%m/%Y %H:%M", "%m/%d/%y %I:%M %p")


def _layout(header):
    layout = {}
    for index, title in enumerate(header):
        unit = re.search(r"\(°?(.+)\)", title.lower())
        for name, pattern in PATTERNS.items():
            if name not in layout and re.search(pattern, title, re.IGNORECASE):
                layout[name] = (index, UNITS.get(unit[1] if unit else "", float))
                break
    if "time" not in layout:
        raise LogError("no date column")
    return layout


def _moment(text):
    for clock in CLOCKS:
        try:
            return datetime.strptime(text.strip(), clock)
        except ValueError:
            continue
    raise LogError(f"unfamiliar date {text!r}")


def export(args):
    with open(args.log, newline="", encoding="utf-8-sig") as source:
        header, *rows = [row for row in csv.reader(source, delimiter=args.delimiter) if row] or [[]]
    layout = _layout(header)
    clock, _ = layout.pop("time")
    buckets = defaultdict(lambda: defaultdict(list))
    for row in rows:
        bucket = buckets[_moment(row[clock]).replace(minute=0, second=0)]
        for name, (index, to_metric) in layout.items():
            text = row[index].strip().replace(",", ".")
            if re.fullmatch(r"-?\d+(\.\d+)?", text):
                bucket[name].append(to_metric(float(text)))
    print("time,temp,rh,wind,rain")
    for hour, bucket in sorted(buckets.items()):
        means = [fmean(bucket[name]) if bucket[name] else None for name in ("temp", "rh", "wind")]
        print(f"{hour:%Y-%m-%dT%H:%M}", *map(cell, [*means, sum(bucket["rain"])]), sep=",")
