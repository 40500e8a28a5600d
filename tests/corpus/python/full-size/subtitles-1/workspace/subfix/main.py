import argparse
import sys

from cuecraft import CueError

from . import actions
from .presets import PRESETS


def build_parser():
    parser = argparse.ArgumentParser(prog="subfix", description="Repair subtitle files.")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name, handler, summary):
        sub = commands.add_parser(name, help=summary)
        sub.add_argument("file")
        sub.add_argument("--to", choices=["srt", "vtt"], default="srt")
        sub.add_argument("-o", "--output")
        sub.set_defaults(handler=handler)
        return sub

    command("convert", actions.convert, "write the file in another format")

    retime = command("retime", actions.retime, "move or stretch the cues")
    retime.add_argument("--by", help="for example 1.5s or -200ms")
    retime.add_argument("--since", default="00:00")
    retime.add_argument("--fps", nargs=2, type=float, metavar=("FROM", "TO"))
    retime.add_argument("--pin", action="append", default=[], metavar="CUE=TIME")

    wrap = command("wrap", actions.wrap, "rebreak the lines")
    wrap.add_argument("--width", type=int, default=42)
    wrap.add_argument("--lines", type=int, choices=[1, 2, 3], default=2)

    check = command("check", actions.check, "list readability problems")
    check.add_argument("--preset", choices=sorted(PRESETS), default="adult")
    check.add_argument("--ignore", action="append", default=[])

    dual = command("dual", actions.dual, "add a second language")
    dual.add_argument("second")
    dual.add_argument("--italic", action="store_true")

    command("tidy", actions.tidy, "join repeats and close short gaps").add_argument("--no-names", action="store_true")
    command("proof", actions.proof_sheet, "write an HTML proof sheet")
    command("stats", actions.stats, "summarise the file")
    command("transcript", actions.transcript, "print the words as paragraphs")
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    try:
        return args.handler(args) or 0
    except (CueError, OSError) as error:
        print(f"subfix: {error}", file=sys.stderr)
        return 2
