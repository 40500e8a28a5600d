"""Sheets that people write on."""

import csv

from platen import PlatenError
from platen.tabulate import Field, Ruled

SPARE_ROWS = 3

SIGNING_IN = [
    Field("Group", share=4),
    Field("Town", share=2),
    Field("Number present", share=2, style="right"),
    Field("Signed", share=3),
]


def signing_in(source, width):
    groups = {}
    for entry in csv.DictReader(source.splitlines()):
        if "group" not in entry:
            raise PlatenError("the list needs a column called group")
        groups.setdefault(entry["group"].casefold(), [entry["group"], entry.get("town", ""), "", ""])
    rows = [groups[key] for key in sorted(groups)] + [[""] * len(SIGNING_IN)] * SPARE_ROWS
    return ["ANNUAL MEETING OF HIRERS", "", *Ruled(SIGNING_IN, width).draw(rows)]
