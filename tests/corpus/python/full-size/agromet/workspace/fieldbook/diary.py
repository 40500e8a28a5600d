"""Jobs done in the fields, kept with the weather at the time for the assurance inspector."""

import json
from collections import defaultdict
from datetime import datetime, timedelta
from pathlib import Path

from . import station
from .text import cell, columns, plural, stamp

JOBS = ("drilled", "sprayed", "spread", "irrigated", "harvested")


def add_commands(commands):
    note = commands.add_parser("note", help="record a job")
    note.add_argument("field")
    note.add_argument("job", choices=JOBS)
    note.add_argument("when", type=datetime.fromisoformat)
    note.add_argument("--product", default="")
    note.add_argument("--wait", type=int, default=0, metavar="DAYS", help="harvest interval on the label")
    note.add_argument("--log", help="attach the weather from this log")
    note.set_defaults(run=record)

    show = commands.add_parser("diary", help="list the jobs field by field")
    show.set_defaults(run=listing)

    for sub in (note, show):
        sub.add_argument("--book", type=Path, default=Path("diary.jsonl"))


def _conditions(log, when):
    readings, _ = station.load(log)
    nearest = min(readings, key=lambda reading: abs(reading.time - when), default=None)
    if nearest is None or abs(nearest.time - when) > timedelta(hours=1):
        return "no reading"
    return f"{cell(nearest.temp) or '?'}C, {cell(nearest.rh) or '?'}%, {cell(nearest.wind) or '?'} km/h"


def record(args):
    entry = {
        "field": args.field.strip().title(),
        "job": args.job,
        "when": args.when.isoformat(timespec="minutes"),
        "product": args.product,
        "wait": args.wait,
        "weather": _conditions(args.log, args.when) if args.log else "",
    }
    with args.book.open("a", encoding="utf-8") as book:
        book.write(json.dumps(entry) + "\n")
    print(f"Noted: {entry['field']} {entry['job']} {stamp(args.when)}")


def _entries(path):
    if not path.exists():
        return
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.strip():
            entry = json.loads(line)
            yield {**entry, "when": datetime.fromisoformat(entry["when"])}


def listing(args):
    fields = defaultdict(list)
    for entry in sorted(_entries(args.book), key=lambda entry: entry["when"]):
        fields[entry["field"]].append(entry)
    for name, entries in sorted(fields.items()):
        print(f"{name} ({plural(len(entries), 'job')})")
        print(columns([(stamp(row["when"]), row["job"], row["product"], row["weather"]) for row in entries]))
        clear = [row["when"] + timedelta(days=row["wait"]) for row in entries if row["wait"]]
        if clear:
            print(f"Not to be harvested before {max(clear):%d %b}")
        print()
