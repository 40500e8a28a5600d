import argparse
import sys
from datetime import date

from shiftwage import PayrollError

from . import office, people, reports
from .book import Book

PER_PERSON = [
    (reports.timecard, "shifts as read from the clock"),
    (reports.hours, "regular time and overtime by day"),
    (reports.premiums, "night, weekend and holiday extras"),
    (office.payslip, "gross pay for the period"),
    (people.leave, "paid time off earned and taken"),
]
WHOLE_STAFF = [
    (reports.check, "working-time breaches"),
    (office.export, "CSV for the payroll bureau"),
    (office.labour, "wage bill by role"),
    (office.cover, "heads on the floor by hour"),
    (people.attendance, "differences from the rota"),
    (people.staff, "who works here"),
]


def build_parser():
    parser = argparse.ArgumentParser(prog="paydesk")
    parser.add_argument("--book", help="JSON file of staff and punches")
    commands = parser.add_subparsers(required=True, metavar="command")

    def add(action, summary):
        command = commands.add_parser(action.__name__, help=summary)
        command.set_defaults(action=action)
        return command

    for entry in PER_PERSON:
        add(*entry).add_argument("employee")
    for entry in WHOLE_STAFF:
        add(*entry)
    tips = add(reports.tips, "share out the tip jar")
    tips.add_argument("amount")
    tips.add_argument("--day", type=date.fromisoformat, help="count only shifts that began on this day")
    return parser


def main(argv=None):
    options = build_parser().parse_args(argv)
    try:
        return options.action(Book.open(options.book), options) or 0
    except PayrollError as error:
        print(f"paydesk: {error}", file=sys.stderr)
        return 2
