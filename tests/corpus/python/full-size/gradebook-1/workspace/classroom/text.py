"""Plain-text layout."""

import re

NUMERIC = re.compile(r"-?[\d./]+d?|-")


def points(value):
    return f"{value:.2f}".rstrip("0").rstrip(".")


def out_of(earned, possible):
    return f"{points(earned)}/{points(possible)}"


def fixed(value, places=1):
    if value is None:
        return "-"
    return f"{round(value, places) + 0:.{places}f}"


def tick(earned, possible):
    if earned >= possible:
        return "right"
    return "partly" if earned > 0 else "wrong"


def answer(given):
    if given in (None, "", []):
        return "(blank)"
    if isinstance(given, list):
        return "+".join(sorted(given))
    text = " ".join(str(given).split())
    return text if len(text) <= 24 else text[:21] + "..."


def columns(heading, rows):
    """Columns made only of numbers are right-aligned."""
    grid = [list(heading), *([str(cell) for cell in row] for row in rows)]
    for index in range(len(heading)):
        width = max(len(row[index]) for row in grid)
        numbers = all(NUMERIC.fullmatch(row[index]) for row in grid[1:] if row[index])
        for row in grid:
            row[index] = row[index].rjust(width) if numbers else row[index].ljust(width)
    return "\n".join("  ".join(row).rstrip() for row in grid)


def boxed(title, lines):
    width = max(len(line) for line in [title, *lines])
    rule = "+" + "-" * (width + 2) + "+"
    body = [f"| {line.ljust(width)} |" for line in lines]
    return "\n".join([rule, f"| {title.center(width)} |", rule, *body, rule])


def listing(names):
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"
