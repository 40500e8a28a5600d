"""The hall's paper sizes and page furniture."""

from platen import Clause, Composer

PAPER = {
    "a4": (66, 54),
    "a5": (44, 36),
    "noticeboard": (38, 24),
}


def dimensions(options):
    width, depth = PAPER[options.paper]
    return options.width or width, options.height or depth


def _tidy(owners, at):
    above = next(owner for owner in reversed(owners[:at]) if owner is not None)
    if isinstance(above, Clause):
        return False
    if owners[at] is not above or owners[at - 1] is not above:
        return True
    left = sum(owner is above for owner in owners[:at])
    carried = sum(owner is above for owner in owners[at:])
    return left > 1 and carried > 1


def composer(options):
    width, depth = dimensions(options)
    return Composer(width, depth, options.align, may_break=_tidy)


def dress(sheet, total, options):
    width, depth = dimensions(options)
    lines = sheet.text + [""] * (depth + 1 - len(sheet.lines))
    if options.draft:
        lines = ["*** DRAFT ***".center(width).rstrip(), "", *lines]
    lines.append(f"Page {sheet.folio} of {total}".rjust(width))
    return "\n".join(lines)


def frame(lines, width):
    edge = "*" * (width + 6)
    blank = f"*{' ' * (width + 4)}*"
    return [edge, blank, *(f"*  {line.ljust(width)}  *" for line in lines), blank, edge]
