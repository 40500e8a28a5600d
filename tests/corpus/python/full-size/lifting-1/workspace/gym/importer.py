"""Turns the CSV that phone apps export into log text."""

import csv
from itertools import groupby

from barbell import LogError, canonical

HEADINGS = {
    "date": ("date", "start_time", "workout date"),
    "lift": ("exercise", "exercise name", "exercise_title"),
    "weight": ("weight", "weight_kg", "kg"),
    "reps": ("reps", "repetitions"),
}


def _columns(names):
    present = {name.strip().lower(): name for name in names}
    columns = {}
    for field, spellings in HEADINGS.items():
        columns[field] = next((present[name] for name in spellings if name in present), None)
        if columns[field] is None:
            raise LogError(f"the file has no {field} column")
    return columns


def convert(lines):
    reader = csv.DictReader(lines)
    column = _columns(reader.fieldnames or [])
    rows = [row for row in reader if row[column["weight"]] and row[column["reps"]]]
    for day, in_day in groupby(rows, key=lambda row: row[column["date"]][:10]):
        yield day
        for name, sets in groupby(in_day, key=lambda row: row[column["lift"]].partition("(")[0]):
            written = (f"{float(row[column['weight']]):g}x{row[column['reps']]}" for row in sets)
            yield f"{canonical(name)} {' '.join(written)}"
        yield ""
