"""Sentences shared by the commands."""

from itertools import groupby

PROBLEMS = {
    "short": "needs {used} but has only {before}",
    "leftover": "works {used} of {before}",
    "misstated": "says {stated} but makes {after}",
}


def row_name(row):
    return f"{'Round' if row.in_round else 'Row'} {row.number}"


def count_line(count):
    if count.problem:
        return f"{count.number}: ! " + PROBLEMS[count.problem].format(**vars(count))
    delta = count.after - count.before
    return f"{count.number}: {count.after} sts" + (f" ({delta:+})" if delta else "")


def verdict(faults):
    if not faults:
        return "The counts add up."
    return "1 row needs attention." if faults == 1 else f"{faults} rows need attention."


def dimensions(width, height):
    return f"{width:.1f} x {height:.1f} cm"


def longhand(stitches):
    phrases = []
    for stitch, run in groupby(stitches):
        length = len(list(run))
        if stitch.code in ("k", "p"):
            phrases.append(f"{stitch.meaning} {length}")
        else:
            phrases.append(stitch.meaning + (f" {length} times" if length > 1 else ""))
    return ", ".join(phrases).capitalize() + "."
