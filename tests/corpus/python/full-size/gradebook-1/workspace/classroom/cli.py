import argparse
import sys
from pathlib import Path

from markbook import CURVES, MarkbookError

from . import extras, feedback, reports
from .loader import open_course

BUNDLED = Path(__file__).with_name("biology.json")


def build_parser():
    parser = argparse.ArgumentParser(prog="classroom", description="Look after one course's marks.")
    parser.add_argument("--course", type=Path, default=BUNDLED)
    commands = parser.add_subparsers(required=True, metavar="command")

    def command(name, handler, summary, *positionals):
        sub = commands.add_parser(name, help=summary)
        for positional in positionals:
            sub.add_argument(positional)
        sub.set_defaults(handler=handler)
        return sub

    command("mark", reports.mark, "mark one student's quiz", "quiz", "student")
    command("late", reports.late, "penalties on an assignment", "assignment")
    command("totals", reports.totals, "course percentages")
    command("items", reports.items, "how well each question worked", "quiz")

    curve = command("curve", reports.curved, "try a curve on an assignment", "assignment")
    curve.add_argument("--method", choices=sorted(CURVES), default="top")
    curve.add_argument("--target", type=float, default=75)

    command("card", extras.card, "a report card", "student")
    command("chase", extras.chase, "reminders about work not handed in")
    command("csv", extras.spreadsheet, "all scores as CSV")

    spread = command("spread", extras.spread, "a histogram of an assignment", "assignment")
    spread.add_argument("--width", type=int, default=10)

    groups = command("groups", extras.groups, "mixed-ability lab groups")
    groups.add_argument("--size", type=int, default=3)

    slip = command("slip", feedback.slip, "feedback on a lab report", "student")
    slip.add_argument("levels", type=int, nargs="+")
    slip.add_argument("--second", type=int, nargs="+", help="a second marker's levels")
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    try:
        print(args.handler(open_course(args.course), args))
    except (MarkbookError, OSError) as problem:
        print(f"classroom: {problem}", file=sys.stderr)
        return 2
    return 0
