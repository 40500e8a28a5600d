"""Small formatting helpers."""

import shutil


def money(pence):
    pounds, rest = divmod(pence, 100)
    return f"£{pounds}.{rest:02}"


def plural(count, noun):
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def minutes(total):
    if total < 60:
        return f"{total} min"
    hours, rest = divmod(total, 60)
    return f"{hours} h {rest:02}" if rest else f"{hours} h"


def columns(rows, right=()):
    rows = [[str(cell) for cell in row] for row in rows]
    if not rows:
        return []
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    lines = []
    for row in rows:
        cells = [
            cell.rjust(width) if index in right else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths))
        ]
        lines.append("  ".join(cells).rstrip())
    return lines


def boxed(title, lines):
    width = max(len(line) for line in [title, *lines])
    width = min(width, shutil.get_terminal_size().columns - 4)
    rule = "+" + "-" * (width + 2) + "+"
    body = [f"| {line[:width].ljust(width)} |" for line in lines]
    return [rule, f"| {title[:width].center(width)} |", rule, *body, rule]
