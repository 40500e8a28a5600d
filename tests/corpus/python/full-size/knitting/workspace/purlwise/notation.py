"""The shorthand of a written row."""

import re
from dataclasses import dataclass

from .stitches import STITCHES, PatternError, lookup

_STAR = re.compile(r"\*(.+?);\s*rep from \*")
_GROUP = re.compile(r"\((.+)\)\s*(.*)")
_OPEN_ENDED = re.compile(r"to (?:end|last (\d+))")
_TIMES = re.compile(r"x(\d+)|(\d+) times")
_COUNTED = re.compile(r"([a-z]+)(\d+)")


@dataclass(frozen=True)
class Repeat:
    """`body` worked `times` times, or until only `leave` stitches remain."""

    body: tuple
    times: int | None = None
    leave: int = 0


def _split(text):
    depth, start = 0, 0
    for position, char in enumerate(text):
        depth += (char == "(") - (char == ")")
        if depth < 0:
            break
        if char == "," and depth == 0:
            yield text[start:position].strip()
            start = position + 1
    if depth:
        raise PatternError("unbalanced brackets")
    yield text[start:].strip()


def _repeat(body, suffix):
    if found := _OPEN_ENDED.fullmatch(suffix):
        return Repeat(body, leave=int(found[1] or 0))
    if suffix == "twice":
        return Repeat(body, 2)
    if found := _TIMES.fullmatch(suffix):
        return Repeat(body, int(found[1] or found[2]))
    raise PatternError(f"cannot repeat {suffix!r}")


def _step(text):
    if found := _GROUP.fullmatch(text):
        return _repeat(tuple(map(_step, _split(found[1]))), found[2] or "x1")
    word, _, suffix = text.partition(" ")
    if suffix:
        return _repeat((lookup(word),), suffix)
    counted = _COUNTED.fullmatch(word)
    if counted and word not in STITCHES:
        return Repeat((lookup(counted[1]),), int(counted[2]))
    return lookup(word)


def parse_row(text):
    return tuple(map(_step, _split(_STAR.sub(r"(\1)", text.lower().rstrip(". ")))))


def expand(steps, on_needle):
    """One entry for each stitch worked, given how many are waiting on the needle."""
    worked = []
    for step in steps:
        if not isinstance(step, Repeat):
            worked.append(step)
            continue
        left = on_needle - sum(stitch.takes for stitch in worked)
        once = expand(step.body, left)
        times = step.times
        if times is None:
            width = sum(stitch.takes for stitch in once)
            if width == 0:
                raise PatternError("that repeat never reaches the end of the row")
            times = max(0, left - step.leave) // width
        worked.extend(once * times)
    return worked
