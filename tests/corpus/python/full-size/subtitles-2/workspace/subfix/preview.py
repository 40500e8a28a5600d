import statistics

from captionlib import Clock, plain


def count(number, singular):
    return f"1 {singular}" if number == 1 else f"{number} {singular}s"


def tally(issues):
    if not issues:
        return "Clean."
    return f"{count(len(issues), 'problem')} in {count(len({issue.position for issue in issues}), 'cue')}"


def screen(document, moment, columns, height=8):
    rows = [
        plain(row)[:columns]
        for caption in document.captions
        if caption.begin <= moment < caption.finish
        for row in caption.rows
    ]
    rows = ([""] * height + rows)[-height:]
    top = "┌" + f" {Clock.show(moment, '.')} ".center(columns, "─") + "┐"
    bottom = "└" + "─" * columns + "┘"
    return "\n".join([top, *(f"│{row.center(columns)}│" for row in rows), bottom])


def totals(document):
    captions = document.captions
    if not captions:
        return "The file is empty."
    spoken = sum(caption.seconds for caption in captions)
    words = sum(len(plain(caption.text).split()) for caption in captions)
    return "\n".join(
        [
            f"{count(len(captions), 'cue')}, {count(words, 'word')}",
            f"ends at {Clock.show(document.running_time)}",
            f"text is showing {spoken / (document.running_time or 1):.0%} of the time",
            f"median cue lasts {statistics.median(caption.seconds for caption in captions):.2f} s",
        ]
    )
