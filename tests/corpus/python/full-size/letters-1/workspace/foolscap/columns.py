"""Side-by-side text, for newsletters and programmes."""

from itertools import zip_longest

from .blocks import DraftError


def column_width(total, count, gutter=3):
    width = (total - gutter * (count - 1)) // count
    if width < 8:
        raise DraftError(f"{count} columns will not fit in {total} characters")
    return width


def balance(lines, count):
    """Share lines between columns of nearly equal depth. No column starts with a blank."""
    lines = list(lines)
    columns = []
    for left in range(count, 0, -1):
        while lines and not lines[0]:
            lines.pop(0)
        depth = -(-len(lines) // left)
        columns.append(lines[:depth])
        lines = lines[depth:]
    return columns


def side_by_side(columns, width, gutter=3):
    between = " " * gutter
    rows = zip_longest(*columns, fillvalue="")
    return [between.join(cell.ljust(width) for cell in row).rstrip() for row in rows]
