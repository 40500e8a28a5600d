"""Small things for terminal output."""


def plural(number, noun):
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def stamp(time):
    return f"{time:%d %b %H:%M}"


def cell(value):
    return "" if value is None else f"{round(value, 1):g}"


def degrees(celsius, imperial=False):
    return f"{celsius * 1.8 + 32:.0f}F" if imperial else f"{celsius:.1f}C"


def depth(millimetres, imperial=False):
    return f"{millimetres / 25.4:.2f}in" if imperial else f"{millimetres:.1f}mm"


def columns(rows):
    rows = [[str(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = []
    for first, *rest in rows:
        cells = [first.ljust(widths[0])] + [value.rjust(width) for value, width in zip(rest, widths[1:])]
        lines.append("  ".join(cells))
    return "\n".join(lines)
