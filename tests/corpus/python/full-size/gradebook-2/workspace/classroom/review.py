"""The after-the-quiz review."""

from gradecore import GradeError, ItemReport, QuizReport


def _average(values):
    return sum(values) / len(values)


def _variance(values):
    centre = _average(values)
    return _average([(value - centre) ** 2 for value in values])


def _flag(facility, discrimination):
    if discrimination < 0:
        return "check-key"
    if not 0.2 <= facility <= 0.9:
        return "easy" if facility > 0.9 else "hard"
    return "ok"


def review_quiz(scripts):
    if len(scripts) < 3:
        raise GradeError("too few scripts to review")
    ranked = sorted(scripts, key=lambda script: script.earned, reverse=True)
    band = len(ranked) // 3
    report = QuizReport()
    noise = 0
    for column in zip(*(script.lines for script in ranked)):
        shares = [line.earned / line.possible for line in column]
        facility = _average(shares)
        gap = _average(shares[:band]) - _average(shares[-band:])
        report.add(ItemReport(column[0].question, facility, gap, _flag(facility, gap)))
        noise += _variance([line.earned for line in column])

    size = len(report.items)
    overall = _variance([script.earned for script in ranked])
    if size > 1 and overall:
        report.alpha = size * (overall - noise) / ((size - 1) * overall)
    return report
