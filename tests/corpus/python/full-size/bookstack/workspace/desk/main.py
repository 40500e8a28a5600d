import argparse
import sys
from datetime import date
from decimal import Decimal
from pathlib import Path

from bookstack import Refused

from . import actions, db, noticeboard, reports, seed, stacks


def cents(text):
    if not text.replace(".", "", 1).isdigit():
        raise argparse.ArgumentTypeError("expected an amount such as 2.50")
    return int(Decimal(text) * 100)


def build_parser():
    parser = argparse.ArgumentParser(prog="desk", description="Front desk of a small library")
    parser.add_argument("--db", type=Path, default=Path("branch.json"))
    parser.add_argument("--on", type=date.fromisoformat, default=date.today(), help="act as on this date")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name, handler, summary, *positional):
        sub = commands.add_parser(name, help=summary)
        for argument in positional:
            sub.add_argument(argument)
        sub.set_defaults(handler=handler)
        return sub

    command("out", actions.out, "lend an item", "barcode", "card")
    command("renew", actions.extend, "extend a loan", "barcode")
    command("in", actions.back, "take an item back", "barcode")
    command("account", actions.account, "show what a reader owes", "card")
    command("pay", actions.payment, "take a payment", "card").add_argument("amount", type=cents)
    command("reserve", actions.reserve, "join the queue for a title", "title", "card")
    command("unreserve", actions.unreserve, "leave the queue", "title", "card")
    command("queue", actions.queue, "list who is waiting", "title")
    command("sweep", actions.sweep, "clear the reservation shelf")
    command("shelf", stacks.shelf, "list the stock from left to right")
    command("check-shelf", stacks.check_shelf, "find strays").add_argument("barcodes", nargs="+")
    command("catalogue", stacks.catalogue, "read a file of MARC records").add_argument("file", type=Path)
    command("letters", reports.letters, "print overdue letters")
    command("spines", reports.spines, "print spine labels").add_argument("--across", type=int, default=4)
    command("stock", reports.stock, "summarise the stock by subject")
    command("board", noticeboard.page, "print the entrance hall page")
    command("seed", seed.fill, "add sample readers and items")
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    branch = db.load(args.db)
    try:
        lines = list(args.handler(branch, args))
    except Refused as refusal:
        print(f"Refused: {refusal}", file=sys.stderr)
        return 1
    except OSError as problem:
        print(f"desk: {problem.strerror}", file=sys.stderr)
        return 2
    db.save(args.db, branch)
    for line in lines:
        print(line)
    return 0
