"""CSV files as the lab's loggers and students write them."""

import csv
import re
from dataclasses import dataclass, field

from measurand import MeasurementError

HEADING = re.compile(r"\s*(?P<name>[^\[(]+?)\s*(?:[\[(](?P<unit>.+)[\])])?\s*")


@dataclass
class Column:
    name: str
    unit: str = ""
    values: list = field(default_factory=list)

    @property
    def label(self):
        return f"{self.name} / {self.unit}" if self.unit else self.name

    def numbered(self):
        return list(enumerate(self.values, 1))


def _column(heading):
    match = HEADING.fullmatch(heading)
    if not match:
        raise MeasurementError(f"cannot read the heading {heading!r}")
    return Column(match["name"], match["unit"] or "")


def read_columns(path):
    with open(path, newline="", encoding="utf-8-sig") as handle:
        lines = [line for line in handle if line.strip() and not line.startswith("#")]
    if len(lines) < 2:
        raise MeasurementError("the file has no readings")
    delimiter = ";" if ";" in lines[0] else ","
    headings, *rows = csv.reader(lines, delimiter=delimiter)
    columns = [_column(heading) for heading in headings]
    for position, row in enumerate(rows, 1):
        if len(row) != len(columns):
            raise MeasurementError(f"row {position} has {len(row)} cells, not {len(columns)}")
        for column, cell in zip(columns, row):
            try:
                column.values.append(float(cell.replace(",", ".")))
            except ValueError:
                raise MeasurementError(f"row {position}: {cell!r} is not a number") from None
    return columns
