"""Line breaking and alignment."""

import re

from .blocks import DraftError

ALIGNMENTS = ("left", "right", "centre", "justify")
TIE = "~"


def _pieces(text, width):
    """Unbreakable pieces, each with the separator that comes before it."""
    for word in text.split():
        separator = " "
        for part in re.split(r"(?<=\w-)(?=\w)", word):
            for start in range(0, len(part), width):
                yield separator, part[start : start + width]
                separator = ""


def break_lines(text, width):
    if width < 1:
        raise DraftError("the width must be at least 1")
    lines = []
    for separator, piece in _pieces(text, width):
        if lines and len(lines[-1]) + len(separator) + len(piece) <= width:
            lines[-1] += separator + piece
        else:
            lines.append(piece)
    return lines


def _spread(line, width):
    words = line.split(" ")
    if len(words) == 1:
        return line
    each, extra = divmod(width - sum(map(len, words)), len(words) - 1)
    padded = [word + " " * (each + (index < extra)) for index, word in enumerate(words[:-1])]
    return "".join(padded) + words[-1]


def align(lines, width, how):
    if how == "right":
        return [line.rjust(width) for line in lines]
    if how == "centre":
        return [" " * ((width - len(line)) // 2) + line for line in lines]
    if how == "justify":
        return [_spread(line, width) for line in lines[:-1]] + lines[-1:]
    return list(lines)


def fill(text, width, how="left"):
    return [line.replace(TIE, " ") for line in align(break_lines(text, width), width, how)]
