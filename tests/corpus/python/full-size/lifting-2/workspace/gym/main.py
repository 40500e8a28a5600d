"""Keep a lifting log and ask it questions."""

import argparse
import sys
from pathlib import Path

from ironbook import IronbookError

from gym import actions, floor, milestones  # noqa: F401  (these register the commands)
from gym.app import COMMANDS, App


def main(argv=None):
    parser = argparse.ArgumentParser(prog="gym", description=__doc__)
    parser.add_argument("--log", type=Path, default=Path("training.log"), metavar="FILE")
    subparsers = parser.add_subparsers(dest="command", required=True)
    for name, (function, arguments) in COMMANDS.items():
        sub = subparsers.add_parser(name, help=function.__doc__)
        for flags, keywords in arguments:
            sub.add_argument(*flags, **keywords)

    options = vars(parser.parse_args(argv))
    function, _ = COMMANDS[options.pop("command")]
    app = App(options.pop("log"))
    try:
        print(function(app, **options))
    except IronbookError as problem:
        print(f"Sorry, {problem}", file=sys.stderr)
        return 1
    return 0
