"""Tools for chests and tables."""

from joinery import format_length
from joinery.drawers import drawer_stack
from joinery.panels import glue_up

from . import inputs, show


def _by(*sizes):
    return " x ".join(format_length(size, marks=16) for size in sizes)


def _elevation(stack):
    edge = "+" + "-" * 22 + "+"
    lines = [edge]
    for drawer in stack:
        rows = max(1, round(drawer.height / 3))
        lines += ["|" + ("o" if row == rows // 2 else "").center(22) + "|" for row in range(rows)]
        lines.append(edge)
    return lines


def drawers(args):
    opening = [inputs.length(word) for word in (args.width, args.height, args.depth)]
    stack = drawer_stack(*opening, args.count, step=inputs.length(args.step), runner=args.runner)
    lines = []
    for number, drawer in enumerate(stack, start=1):
        lines += [
            show.heading(f"Drawer {number}"),
            f"front, back  {_by(drawer.height, drawer.width)}",
            f"sides        {_by(drawer.height, drawer.depth)}",
            f"bottom       {_by(*drawer.bottom)}",
        ]
    return [*lines, "", *_elevation(stack)]


def panel(args):
    plan = glue_up(inputs.length(args.width), inputs.length(args.length), inputs.length(args.boards))
    lines = [f"Rip {show.plural(plan.strips, 'strip')} at {_by(plan.strip_width, plan.rough_length)}"]
    if plan.clamps:
        lines.append(f"Have {show.plural(plan.clamps, 'clamp')} ready, alternately over and under")
    return lines
