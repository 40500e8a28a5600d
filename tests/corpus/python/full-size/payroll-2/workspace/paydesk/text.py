"""Wording and layout."""

PROBLEMS = {
    "no-out": "clocked in but never out",
    "no-in": "punch outside a shift",
}


def hm(minutes):
    hours, rest = divmod(minutes, 60)
    return f"{hours}:{rest:02d}"


def dollars(cents):
    return f"${cents // 100:,}.{cents % 100:02d}"


def short_day(day):
    return day.strftime("%a %m-%d")


def count(number, noun, plural=None):
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def columns(rows, left=1):
    """Pad cells so they line up; the first `left` columns are flush left."""
    rows = [[str(cell) for cell in row] for row in rows]
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    lines = []
    for row in rows:
        cells = [c.ljust(w) if i < left else c.rjust(w) for i, (c, w) in enumerate(zip(row, widths))]
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def shift_times(shift):
    next_day = "+1" if shift.end.date() > shift.start.date() else ""
    return f"{shift.start:%H:%M}-{shift.end:%H:%M}{next_day}"


def breach(person, item):
    if item.rule == "rest":
        detail = f"only {hm(item.actual)} rest"
    elif item.rule == "length":
        detail = f"shift of {hm(item.actual)}"
    else:
        detail = f"{item.actual} days in a row"
    return f"{short_day(item.day)} {person.name}: {detail}"


def boxed(title, body):
    lines = body.splitlines()
    width = max(len(title), *(len(line) for line in lines))
    rule = "+" + "-" * (width + 2) + "+"
    framed = [f"| {line.ljust(width)} |" for line in lines]
    return "\n".join([rule, f"| {title.center(width)} |", rule, *framed, rule])
