"""The quarterly sheet that goes in the parish magazine."""

import foolscap
from foolscap import columns


def masthead(title, issue, width):
    spaced = " ".join(title.upper())
    if len(spaced) > width:
        spaced = title.upper()
    return ["#" * width, spaced.center(width).rstrip(), issue.rjust(width), "#" * width, ""]


def compose(source, title, issue, width, count):
    narrow = columns.column_width(width, count)
    lines = []
    for galley in foolscap.set_blocks(foolscap.parse(source), narrow, "justify"):
        if galley.kind is foolscap.Kind.HEADING:
            lines += [line.upper() for line in galley.lines]
        else:
            lines += [*galley.lines, ""]
    return masthead(title, issue, width) + columns.side_by_side(columns.balance(lines, count), narrow)
