"""Feedback slips for lab reports."""

from markbook.rubrics import Criterion, Rubric

from . import text

LAB_REPORT = Rubric(
    Criterion("Method", 6, ("not given", "outlined", "repeatable", "repeatable, with controls")),
    Criterion("Results", 6, ("not given", "listed", "tabulated with units", "graphed with units")),
    Criterion("Conclusion", 8, ("not given", "stated", "backed by the data", "explained by theory")),
)


def _dots(level, top):
    return "●" * level + "○" * (top - level)


def slip(book, args):
    score = LAB_REPORT.score(args.levels)
    lines = [
        f"{criterion.name:<12}{_dots(level, len(criterion.levels) - 1)}  {criterion.levels[level]}"
        for criterion, level in zip(LAB_REPORT.criteria, args.levels)
    ]
    lines += ["", f"Mark: {text.out_of(score, LAB_REPORT.points)}"]
    step = LAB_REPORT.best_next_step(args.levels)
    if step:
        lines.append(f"Next time: {step[0].lower()} {step[1]}")
    if args.second:
        disputed = LAB_REPORT.disputes(args.levels, args.second)
        lines.append(f"To moderate: {text.listing(disputed)}" if disputed else "The second marker agrees.")
    return text.boxed(book.labels.get(args.student, args.student), lines)
