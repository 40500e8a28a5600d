"""Does every row use the stitches that the row before it left?"""

from dataclasses import dataclass


@dataclass(frozen=True)
class RowCount:
    number: int
    before: int
    used: int
    after: int
    stated: int | None
    problem: str | None


def _problem(before, used, after, stated):
    if used > before:
        return "short"
    if used < before:
        return "leftover"
    if stated is not None and stated != after:
        return "misstated"
    return None


def audit(pattern):
    counts = []
    before = pattern.cast_on
    for row, stitches in pattern.worked():
        used = sum(stitch.takes for stitch in stitches)
        after = before - used + sum(stitch.makes for stitch in stitches)
        counts.append(RowCount(row.number, before, used, after, row.stated, _problem(before, used, after, row.stated)))
        before = after
    return counts
