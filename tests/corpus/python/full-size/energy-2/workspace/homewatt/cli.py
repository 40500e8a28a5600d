"""Example program for kilowatt."""

import argparse
import sys
from pathlib import Path

from homewatt.household import Household
from homewatt.screens import battery, check, cost, heating, insulate, pattern, solar, usage, when

SCREENS = (usage, cost, battery, when, heating, solar, insulate, pattern, check)


def main(argv):
    parser = argparse.ArgumentParser(prog="homewatt", description=__doc__)
    parser.add_argument("--home", default=".", type=Path)
    choices = parser.add_subparsers(dest="name", required=True)
    for screen in SCREENS:
        own = choices.add_parser(screen.__name__.rpartition(".")[2], help=screen.__doc__)
        own.set_defaults(show=screen.show)
        if hasattr(screen, "options"):
            screen.options(own)

    args = parser.parse_args(argv)
    try:
        for line in args.show(Household(args.home), args):
            print(line)
    except FileNotFoundError as error:
        print(f"error: {Path(error.filename).name} is not in {args.home}", file=sys.stderr)
        return 2
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0
