import argparse
import sys

from stopwise import Feed, FeedError

from . import office, operations, passengers, reports  # noqa: F401
from .registry import COMMANDS
from .settings import FEED_FILE


def main(argv=None):
    parser = argparse.ArgumentParser(prog="depot")
    parser.add_argument("--feed", default=FEED_FILE)
    subparsers = parser.add_subparsers(dest="name", required=True)
    for name, (function, arguments) in COMMANDS.items():
        sub = subparsers.add_parser(name, help=function.__doc__)
        for flags, options in arguments:
            sub.add_argument(*flags, **options)

    args = parser.parse_args(argv)
    function, _ = COMMANDS[args.name]
    try:
        for line in function(Feed.load(args.feed), args):
            print(line)
    except FeedError as error:
        sys.stderr.write(f"error: {error}\n")
        return 2
    return 0
