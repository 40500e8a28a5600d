"""Odd jobs around the markbook."""

import csv
import io
import math
from collections import Counter
from statistics import median

from markbook import LetterScale, MarkbookError

from . import text


def card(book, args):
    course = book.course
    if args.student not in course.students:
        raise MarkbookError(f"{args.student} is not on this course")
    standing = course.standing(args.student)
    lines = []
    for work in course.assignments.values():
        result = course.result(args.student, work.id)
        notes = []
        if result and result.days_late:
            notes.append(f"{result.days_late}d late")
        if work.id in standing.dropped:
            notes.append("dropped")
        shown = text.out_of(result.final, work.points) if result else "-"
        lines.append(f"{work.id:<10}{shown:>8}  {', '.join(notes)}")
    if standing.overall is not None:
        lines += ["", f"Overall {text.fixed(standing.overall)}% ({LetterScale().letter(standing.overall)})"]
    return text.boxed(f"{course.title}: {book.labels[args.student]}", lines)


def chase(book, args):
    course = book.course
    notes = []
    for student in course.students:
        owed = [name for name in course.assignments if (student, name) not in course.submissions]
        if owed:
            verb = "has" if len(owed) == 1 else "have"
            notes.append(f"{book.labels[student]}: {text.listing(owed)} {verb} not reached me yet.")
    return "\n".join(notes) or "Everything is in."


def spreadsheet(book, args):
    course = book.course
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow(["id", "name", *course.assignments])
    for student in course.students:
        results = [course.result(student, name) for name in course.assignments]
        writer.writerow([student, book.labels[student], *(text.points(r.final) if r else "" for r in results)])
    return buffer.getvalue().rstrip()


def spread(book, args):
    values = list(book.course.percentages(args.assignment).values())
    if not values:
        return "Nothing has been marked."
    last = math.ceil(100 / args.width) - 1
    bins = Counter(min(last, int(value // args.width)) for value in values)
    lines = [f"{index * args.width:>3}+ {'#' * bins[index]}" for index in range(min(bins), last + 1)]
    return "\n".join([*lines, f"median {text.fixed(median(values))}"])


def groups(book, args):
    """Deal students out in a snake so every bench gets a similar mix."""
    course = book.course
    ranked = sorted(course.students, key=lambda student: -(course.standing(student).overall or 0))
    count = math.ceil(len(ranked) / args.size)
    benches = [[] for _ in range(count)]
    for position, student in enumerate(ranked):
        lap, seat = divmod(position, count)
        benches[count - 1 - seat if lap % 2 else seat].append(book.labels[student])
    return "\n".join(f"Bench {n}: {text.listing(names)}" for n, names in enumerate(benches, 1))
