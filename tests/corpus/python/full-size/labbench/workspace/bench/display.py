"""Terminal and LaTeX output."""

BLOCKS = "▁▂▃▄▅▆▇█"
SPECIAL = {"&": r"\&", "%": r"\%", "_": r"\_", "#": r"\#"}


def number(value):
    """Up to eight figures, without floating-point dust."""
    if abs(value) < 1e-13:
        return "0"
    return f"{value:.8g}"


def percent(share):
    if 0 < share < 0.005:
        return "<1%"
    return f"{share:.0%}"


def _position(value, low, high, cells):
    if high == low:
        return cells // 2
    return round((value - low) / (high - low) * (cells - 1))


def sparkline(values):
    low, high = min(values), max(values)
    return "".join(BLOCKS[_position(value, low, high, len(BLOCKS))] for value in values)


def scatter(x, y, line, width=56, height=14):
    left, right = min(x.values), max(x.values)
    heights = [*y.values, line.at(left), line.at(right)]
    bottom, top = min(heights), max(heights)
    canvas = [[" "] * width for _ in range(height)]

    for cell in range(width):
        level = line.at(left + (right - left) * cell / (width - 1))
        canvas[_position(level, bottom, top, height)][cell] = "."
    for across, up in zip(x.values, y.values):
        canvas[_position(up, bottom, top, height)][_position(across, left, right, width)] = "o"

    yield y.label
    for index in reversed(range(height)):
        edge = {0: bottom, height - 1: top}.get(index)
        margin = "" if edge is None else f"{edge:.3g}"
        yield f"{margin:>8} |{''.join(canvas[index]).rstrip()}"
    yield " " * 9 + "+" + "-" * width
    yield f"{'':>10}{left:<{width // 2}.3g}{right:>{width // 2}.3g}  {x.label}"


def _escaped(text):
    return "".join(SPECIAL.get(character, character) for character in text)


def tabular(columns):
    yield r"\begin{tabular}{" + "r" * len(columns) + "}"
    yield " & ".join(_escaped(column.label) for column in columns) + r" \\ \hline"
    for row in zip(*(column.values for column in columns)):
        yield " & ".join(map(number, row)) + r" \\"
    yield r"\end{tabular}"
