"""The main reports. Each returns the text to print."""

from markbook import LetterScale, analyse, curve, reliability

from . import text


def mark(book, args):
    quiz = book.quiz(args.quiz)
    paper = quiz.paper(args.student)
    rows = []
    for question in quiz.questions:
        earned = paper.marks[question.id]
        given = quiz.responses[args.student].get(question.id)
        rows.append(
            [
                question.id,
                text.out_of(earned, question.points),
                text.tick(earned, question.points),
                text.answer(given),
            ]
        )
    rows.append(["total", text.out_of(paper.total, quiz.points), "", ""])
    return text.columns(["question", "marks", "result", "answer"], rows)


def late(book, args):
    results = sorted(book.course.results(args.assignment), key=lambda r: (-r.days_late, r.student))
    rows = [[r.student, f"{r.days_late}d", text.points(r.raw), text.points(r.final)] for r in results]
    penalised = sum(1 for r in results if r.final < r.raw)
    return text.columns(["student", "late", "raw", "final"], rows) + f"\n\n{penalised} penalised"


def totals(book, args):
    course = book.course
    names = [category.name for category in course.categories]
    rows = []
    for student in course.students:
        standing = course.standing(student)
        parts = [text.fixed(standing.by_category[name]) for name in names]
        rows.append([student, *parts, text.fixed(standing.overall)])
    return text.columns(["student", *names, "overall"], rows)


def curved(book, args):
    before = book.course.percentages(args.assignment)
    after = curve(before, args.method, args.target)
    scale = LetterScale()
    rows = [
        [student, text.fixed(before[student]), text.fixed(percent), scale.letter(percent)]
        for student, percent in after.items()
    ]
    return text.columns(["student", "before", "after", "grade"], rows)


def items(book, args):
    quiz = book.quiz(args.quiz)
    rows = [
        [item.question, text.fixed(item.facility, 2), text.fixed(item.discrimination, 2), item.advice]
        for item in analyse(quiz)
    ]
    table = text.columns(["question", "facility", "discrimination", "advice"], rows)
    return f"{table}\n\nalpha {text.fixed(reliability(quiz), 2)}"
