import argparse
import sys
from pathlib import Path

from purlwise import Gauge, Pattern, PatternError, audit, parse_length

from . import leaflet, shopping, terminal, wording
from .worksheet import instruction


def _open(args):
    try:
        return Pattern.parse(Path(args.file).read_text(encoding="utf-8"))
    except OSError as error:
        raise PatternError(f"cannot open the pattern: {error.strerror}") from None


def _swatch(text):
    stitches, _, rows = text.lower().partition("x")
    return float(stitches), float(rows)


def _motif(text):
    multiple, _, plus = text.partition("+")
    if int(multiple) < 1:
        raise ValueError(text)
    return {"multiple": int(multiple), "plus": int(plus or 0)}


def do_expand(args):
    for row, stitches in _open(args).worked():
        print(f"{wording.row_name(row)}: {' '.join(stitch.code for stitch in stitches)}")


def do_check(args):
    counts = audit(_open(args))
    for count in counts:
        print(wording.count_line(count))
    faults = sum(1 for count in counts if count.problem)
    print(wording.verdict(faults))
    return 1 if faults else 0


def do_chart(args):
    print("\n".join(terminal.draw(_open(args), key=args.key)))


def do_size(args):
    gauge = Gauge(*args.swatch, over=parse_length(args.over))
    stitches = gauge.cast_on(parse_length(args.width), ease=parse_length(args.ease), **args.motif)
    rows = gauge.row_count(parse_length(args.height))
    print(f"Cast on {stitches} and work {rows} rows.")
    print("Finished size: " + wording.dimensions(*gauge.measure(stitches, rows)))


def do_spread(args):
    print(instruction(args.stitches, args.change, circular=args.round, edge=args.edge))


def do_yarn(args):
    print("\n".join(shopping.advice(parse_length(args.width), parse_length(args.height), args.weight, args.ball)))


def do_leaflet(args):
    print(leaflet.page(_open(args)))


def parser():
    top = argparse.ArgumentParser(prog="needles", description="Read, check and size knitting patterns.")
    sub = top.add_subparsers(dest="command", required=True)

    for name, action in (("expand", do_expand), ("check", do_check), ("chart", do_chart), ("leaflet", do_leaflet)):
        one = sub.add_parser(name)
        one.add_argument("file")
        one.set_defaults(action=action)
    sub.choices["chart"].add_argument("--key", action="store_true", help="explain the symbols")

    size = sub.add_parser("size", help="stitches and rows for a rectangle")
    size.add_argument("width")
    size.add_argument("height")
    size.add_argument("--swatch", type=_swatch, required=True, metavar="STSxROWS")
    size.add_argument("--over", default="10cm")
    size.add_argument("--ease", default="0cm")
    size.add_argument("--motif", type=_motif, default="1", metavar="N+M")
    size.set_defaults(action=do_size)

    spread = sub.add_parser("spread", help="increase or decrease evenly across a row")
    spread.add_argument("stitches", type=int)
    spread.add_argument("change", type=int)
    spread.add_argument("--round", action="store_true")
    spread.add_argument("--edge", type=int, default=0)
    spread.set_defaults(action=do_spread)

    yarn = sub.add_parser("yarn", help="how much to buy")
    yarn.add_argument("width")
    yarn.add_argument("height")
    yarn.add_argument("--weight", choices=shopping.WEIGHTS, default="dk")
    yarn.add_argument("--ball", type=int, default=50, help="grams in a ball")
    yarn.set_defaults(action=do_yarn)
    return top


def main(argv=None):
    args = parser().parse_args(argv)
    try:
        return args.action(args) or 0
    except PatternError as error:
        print(f"needles: {error}", file=sys.stderr)
        return 2
