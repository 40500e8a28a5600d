"""Fix up subtitle files from the shell."""

import argparse
import sys
from pathlib import Path

import captionlib
from captionlib import CaptionError, Clock

from subfix import __version__, house, preview

COMMANDS = {}


def option(*names, **settings):
    return names, settings


def command(*options):
    def register(function):
        COMMANDS[function.__name__] = (function, options)
        return function

    return register


def load(path):
    return captionlib.read(Path(path).read_text(encoding="utf-8", errors="replace"))


@command()
def convert(document, args):
    """Change the file format."""
    return document


@command(
    option("--by"),
    option("--since", default="00:00"),
    option("--fps", nargs=2, type=float),
    option("--pin", action="append"),
)
def retime(document, args):
    """Delay, stretch or resynchronise."""
    steps = []
    if args.fps:
        steps.append(captionlib.FrameRate(*args.fps))
    if args.pin:
        pairs = (pin.split("=", 1) for pin in args.pin)
        steps.append(captionlib.TwoPointSync({int(position): Clock.read(time) for position, time in pairs}))
    if args.by:
        steps.append(captionlib.Delay(Clock.amount(args.by), after=Clock.read(args.since)))
    return document.apply(*steps)


@command(option("--width", type=int, default=42), option("--lines", type=int, default=2))
def wrap(document, args):
    """Break lines to fit the screen."""
    return document.apply(house.BroadcastWrap(args.width, args.lines))


@command(
    option("--preset", choices=list(house.AUDIENCES), default="adult"),
    option("--ignore", action="append", default=[]),
)
def check(document, args):
    """Report captions that are hard to read."""
    issues = [issue for issue in house.inspect(document, args.preset) if issue.code not in args.ignore]
    for issue in issues:
        print(issue)
    print(preview.tally(issues))
    return int(bool(issues))


@command(option("second"), option("--italic", action="store_true"))
def dual(document, args):
    """Show two languages at once."""
    return document.apply(captionlib.Underlay(load(args.second), "<i>{}</i>" if args.italic else "{}"))


@command(option("--keep-markup", action="store_true"))
def clean(document, args):
    """Remove sound descriptions and styling."""
    document = document.apply(captionlib.DropSoundEffects())
    return document if args.keep_markup else document.apply(captionlib.StripMarkup())


@command(option("time"), option("--columns", type=int, default=48))
def frame(document, args):
    """Draw the screen at one moment."""
    print(preview.screen(document, Clock.read(args.time), args.columns))
    return 0


@command()
def stats(document, args):
    """Show totals."""
    print(preview.totals(document))
    return 0


def parse(argv):
    parser = argparse.ArgumentParser(prog="subfix", description=__doc__)
    parser.add_argument("--version", action="version", version=__version__)
    group = parser.add_subparsers(dest="name", required=True)
    for name, (function, options) in COMMANDS.items():
        sub = group.add_parser(name, help=function.__doc__)
        sub.add_argument("file")
        sub.add_argument("--to", default="srt", choices=("srt", "vtt"))
        for names, settings in options:
            sub.add_argument(*names, **settings)
    return parser.parse_args(argv)


def main(argv=None):
    args = parse(argv)
    function, _ = COMMANDS[args.name]
    try:
        result = function(load(args.file), args)
    except (CaptionError, OSError, ValueError) as error:
        sys.stderr.write(f"error: {error}\n")
        return 2
    if isinstance(result, captionlib.Document):
        sys.stdout.write(captionlib.write(result, args.to))
        return 0
    return result
