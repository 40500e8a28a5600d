import sys
from argparse import ArgumentParser

from platen import Measure, PlatenError

from clerk.desk import Desk
from clerk.stationery import PAPER

COMMANDS = ("merge", "fill", "number", "pages", "index", "contents", "notice", "booklet", "register", "html")


def make_parser():
    parser = ArgumentParser(prog="clerk", description="Paperwork for the village hall.")
    choices = parser.add_subparsers(dest="command", required=True)
    for name in COMMANDS:
        command = choices.add_parser(name, help=getattr(Desk, name).__doc__)
        command.add_argument("draft_file")
        if name == "merge":
            command.add_argument("records", help="a JSON or CSV file")
        command.add_argument("--paper", choices=PAPER, default="a4")
        command.add_argument("--width", type=int)
        command.add_argument("--height", type=int)
        command.add_argument("--align", choices=Measure.STYLES, default="left")
        command.add_argument("--draft", action="store_true", help="mark each page as a draft")
        command.add_argument("-o", "--output", help="write to a file")
    return parser


def main(argv=None):
    options = make_parser().parse_args(argv)
    try:
        text = getattr(Desk(options), options.command)()
        if options.output:
            with open(options.output, "w", encoding="utf-8") as handle:
                handle.write(text + "\n")
        else:
            print(text)
    except (PlatenError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0
