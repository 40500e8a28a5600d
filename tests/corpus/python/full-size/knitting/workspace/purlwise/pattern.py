"""A whole pattern: a few headers and numbered rows."""

import re
from dataclasses import dataclass, field

from .notation import expand, parse_row
from .stitches import PatternError

_ROW = re.compile(r"(row|round) (\d+)", re.IGNORECASE)
_STATED = re.compile(r"\s*\[(\d+) sts\]$")


@dataclass
class Row:
    number: int
    steps: tuple
    stated: int | None = None
    in_round: bool = False


@dataclass
class Pattern:
    title: str = "Untitled"
    cast_on: int = 0
    rows: list = field(default_factory=list)
    notes: dict = field(default_factory=dict)

    @classmethod
    def parse(cls, text):
        pattern = cls()
        for number, line in enumerate(text.splitlines(), 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            label, _, value = (part.strip() for part in line.partition(":"))
            try:
                pattern._read(label, value)
            except PatternError as error:
                raise PatternError(f"line {number}: {error}") from None
        if not pattern.cast_on:
            raise PatternError("the pattern has no cast-on")
        return pattern

    def _read(self, label, value):
        if heading := _ROW.fullmatch(label):
            stated = _STATED.search(value)
            steps = parse_row(_STATED.sub("", value))
            self.rows.append(Row(int(heading[2]), steps, stated and int(stated[1]), heading[1].lower() == "round"))
        elif label.lower() == "cast on":
            if not value.isdigit():
                raise PatternError("the cast-on must be a number")
            self.cast_on = int(value)
        elif label.lower() == "title":
            self.title = value
        else:
            self.notes[label.lower()] = value

    def worked(self):
        """Yield each row with its stitches, in the order they are knitted."""
        live = self.cast_on
        for row in self.rows:
            stitches = expand(row.steps, live)
            yield row, stitches
            live += sum(stitch.change for stitch in stitches)
