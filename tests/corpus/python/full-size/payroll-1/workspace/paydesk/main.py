import argparse
import sys

from timesheets import TimesheetError

from paydesk.commands import admin, floor, pay, slips
from paydesk.registry import COMMANDS
from paydesk.venue import Venue

MODULES = (floor, pay, slips, admin)


def main(argv=None):
    parser = argparse.ArgumentParser("paydesk", description="Restaurant payroll")
    parser.add_argument("--book", default="book.json")
    subparsers = parser.add_subparsers(dest="command", required=True)
    for name, spec in COMMANDS.items():
        sub = subparsers.add_parser(name, help=spec.run.__doc__)
        for argument in spec.arguments:
            sub.add_argument(argument)

    given = vars(parser.parse_args(argv))
    spec = COMMANDS[given.pop("command")]
    venue = Venue(given.pop("book"))
    try:
        report = spec.run(venue, **given)
    except (TimesheetError, OSError) as problem:
        sys.stderr.write(f"error: {problem}\n")
        return 2
    sys.stdout.write(report.render())
    return report.status
