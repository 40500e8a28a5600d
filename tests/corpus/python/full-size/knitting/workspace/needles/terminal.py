"""Plain-text output for the chart command."""

from purlwise import STITCHES

FROM_BEHIND = str.maketrans("|-/%", "-|%/")


def _strip(row, stitches):
    marks = "".join(stitch.symbol for stitch in stitches)
    facing = row.in_round or row.number % 2 == 1
    return (marks[::-1] if facing else marks.translate(FROM_BEHIND)), facing


def draw(pattern, key=False):
    strips = [(row.number, *_strip(row, stitches)) for row, stitches in pattern.worked()]
    widest = max((len(marks) for _, marks, _ in strips), default=0)
    lines = []
    for number, marks, facing in strips:
        padded = ("." * ((widest - len(marks)) // 2) + marks).ljust(widest, ".")
        body = " ".join(padded)
        lines.insert(0, f"   {body} {number}" if facing else f"{number:>2} {body}")
    if key:
        shown = "".join(marks for _, marks, _ in strips)
        lines.append("")
        lines += [f"{stitch.symbol}  {stitch.meaning}" for stitch in STITCHES.values() if stitch.symbol in shown]
    return lines
