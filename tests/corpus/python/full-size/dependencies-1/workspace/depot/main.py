import argparse
import sys

from pinset import PinsetError, Unsatisfiable

from . import output, reports
from .commands import browse, install, review
from .project import Project, ProjectError


def positive(text):
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError("expected 1 or more")
    return int(text)


def build_parser():
    parser = argparse.ArgumentParser(prog="depot")
    parser.add_argument("-C", dest="folder", help="project directory (default: the bundled example)")
    commands = parser.add_subparsers(required=True, metavar="command")

    def command(handler, summary, *positionals):
        sub = commands.add_parser(handler.__name__, help=summary)
        for name in positionals:
            sub.add_argument(name)
        sub.set_defaults(handler=handler)
        return sub

    command(browse.versions, "list the releases of a package", "name")
    command(browse.compare, "say which of two versions is newer", "left", "right")
    command(browse.match, "list the releases within a range", "name", "range")
    command(install.lock, "write depot.lock").add_argument("--update", action="append", default=[])
    command(install.plan, "show the order of installation").add_argument("--jobs", type=positive)
    command(review.diff, "compare two lock files", "old", "new")
    command(reports.tree, "draw the locked packages")
    command(reports.why, "show what pulls a package in", "name")
    command(reports.outdated, "list packages with newer releases")
    command(reports.licences, "group the locked packages by licence")
    return parser


def run(argv):
    args = build_parser().parse_args(argv)
    try:
        lines = args.handler(Project(args.folder), args)
    except Unsatisfiable as error:
        print("\n".join(output.conflict(error)), file=sys.stderr)
        return 1
    except (PinsetError, ProjectError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print("\n".join(lines))
    return 0
