"""Command line for one class."""

import argparse
import json
import sys

from gradecore import Curve, GradeError, Register, letter_for

from . import checks, webpage
from .output import Table, decimal, fraction, trim
from .practice import practice_class
from .review import review_quiz
from .term import Term


class App:
    def __init__(self, term):
        self.term = term

    def do_mark(self, args):
        script = self.term.script(args.quiz, args.student)
        table = Table("question", "marks")
        for line in script.lines:
            table.add(line.question, fraction(line.earned, line.possible))
        table.rule()
        table.add("total", fraction(script.earned, script.possible))
        table.show()

    def do_items(self, args):
        report = review_quiz(self.term.scripts(args.quiz))
        if args.json:
            print(json.dumps(report.to_dict(), indent=2))
            return
        table = Table("question", "facility", "discrimination", "flag")
        for item in report.items:
            table.add(item.question, decimal(item.facility, 2), decimal(item.discrimination, 2), item.flag)
        table.show()
        print("\nalpha", decimal(report.alpha, 2))

    def do_late(self, args):
        print(f"Policy: {self.term.rule}\n")
        table = Table("student", "late", "raw", "final")
        for row in self.term.handed_in(args.assignment):
            penalty = self.term.penalty(row)
            table.add(row["student"], f"{penalty.days}d", trim(row["score"]), trim(penalty.score))
        table.show()

    def do_totals(self, args):
        book = self.term.gradebook()
        table = Table("student", *book.weights, "overall")
        for student in self.term.students:
            summary = book.summary(student)
            table.add(student, *map(decimal, summary.categories.values()), decimal(summary.overall))
        table.show()

    def do_curve(self, args):
        task = self.term.task(args.assignment)
        raw = {
            row["student"]: 100 * self.term.penalty(row).score / task.points
            for row in self.term.handed_in(task.name)
        }
        curve = Curve.fit(args.method, list(raw.values()), args.target)
        table = Table("student", "raw", "curved", "letter")
        for student, percent in raw.items():
            lifted = curve(percent)
            table.add(student, decimal(percent), decimal(lifted), letter_for(lifted))
        table.show()

    def do_need(self, args):
        task = self.term.task(args.assignment)
        needed = self.term.score_needed(args.student, task, args.goal)
        if needed is None:
            print(f"{args.goal:g}% is out of reach on {task.name} alone.")
        else:
            print(f"{args.student} needs {fraction(needed, task.points)} on {task.name}.")

    def do_register(self, args):
        register = Register()
        table = Table("student", "attended", "longest absence")
        for student in self.term.students:
            register.take(student, self.term.data.get("attendance", {}).get(student, ""))
            table.add(student, decimal(register.rate(student), 0), register.longest_absence(student))
        table.show()

    def do_page(self, args):
        print(webpage.render(self.term))

    def do_check(self, args):
        problems = list(checks.problems(self.term))
        print("\n".join(problems) or "The course file looks fine.")
        return 1 if problems else 0


def parse(argv):
    parser = argparse.ArgumentParser(prog="classroom", description=__doc__)
    parser.add_argument("--course", help="a JSON course file")
    sub = parser.add_subparsers(dest="command", required=True)

    mark = sub.add_parser("mark")
    mark.add_argument("quiz")
    mark.add_argument("student")

    items = sub.add_parser("items")
    items.add_argument("quiz")
    items.add_argument("--json", action="store_true")

    sub.add_parser("late").add_argument("assignment")

    curve = sub.add_parser("curve")
    curve.add_argument("assignment")
    curve.add_argument("--method", default="top", choices=Curve.METHODS)
    curve.add_argument("--target", default=75.0, type=float)

    need = sub.add_parser("need")
    need.add_argument("student")
    need.add_argument("assignment")
    need.add_argument("goal", type=float)

    for name in ("totals", "register", "page", "check"):
        sub.add_parser(name)
    return parser.parse_args(argv)


def main(argv=None):
    args = parse(argv)
    try:
        if args.course:
            with open(args.course, encoding="utf-8") as handle:
                data = json.load(handle)
        else:
            data = practice_class()
        return getattr(App(Term(data)), f"do_{args.command}")(args) or 0
    except (GradeError, OSError, json.JSONDecodeError) as error:
        print("error:", error, file=sys.stderr)
        return 2
