"""Writes out "increase 8 stitches evenly" in full."""

from itertools import groupby

from purlwise import PatternError, lookup


def _shares(total, parts):
    small, extra = divmod(total, parts)
    return [small + 1] * extra + [small] * (parts - extra)


def _knit(count):
    return [f"k{count}"] if count else []


def _phrases(runs, code):
    for run, same in groupby(runs):
        times = len(list(same))
        unit = ", ".join(_knit(run) + [code])
        yield unit if times == 1 else f"({unit}) x{times}"


def instruction(stitches, change, circular=False, edge=0):
    if change == 0:
        return f"k{stitches} [{stitches} sts]"
    stitch = lookup("m1" if change > 0 else "k2tog")
    points = abs(change)
    plain = stitches - 2 * edge - points * stitch.takes
    gaps = points if circular else points + 1
    if plain < (gaps if change > 0 else 0):
        raise PatternError(f"cannot fit {points} of {stitch.code} into {stitches} stitches")
    runs = _shares(plain, gaps)
    tail = 0 if circular else runs.pop()
    runs[0] += edge
    steps = [*_phrases(runs, stitch.code), *_knit(tail + edge)]
    return f"{', '.join(steps)} [{stitches + change} sts]"
