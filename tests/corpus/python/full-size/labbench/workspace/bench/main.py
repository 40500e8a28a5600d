"""A calculator for the lab bench."""

import argparse
import sys

from measurand import MeasurementError

from . import calculator, cupboard, experiments


def _parser():
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    tools = parser.add_subparsers(dest="tool", required=True)

    convert = tools.add_parser("convert", help="change units")
    convert.add_argument("value", type=float)
    convert.add_argument("source")
    convert.add_argument("target")
    convert.set_defaults(action=calculator.convert_command)

    calc = tools.add_parser("calc", help="carry uncertainties through a formula")
    calc.add_argument("formula")
    calc.add_argument("inputs", nargs="*", metavar="name=value+-sigma")
    calc.set_defaults(action=calculator.calc_command)

    quote = tools.add_parser("quote", help="round a result for a report")
    quote.add_argument("value", type=float)
    quote.add_argument("sigma", type=float)
    quote.add_argument("--concise", action="store_true")
    quote.set_defaults(action=calculator.quote_command)

    agree = tools.add_parser("agree", help="do two results agree?")
    agree.add_argument("first")
    agree.add_argument("second")
    agree.set_defaults(action=calculator.agree_command)

    fit = tools.add_parser("fit", help="fit a straight line to a CSV file")
    fit.add_argument("file")
    fit.add_argument("--origin", action="store_true", help="force the line through zero")
    fit.add_argument("--read", type=float, action="append", default=[], metavar="Y")
    fit.add_argument("--plot", action="store_true")
    fit.set_defaults(action=experiments.fit_command)

    repeats = tools.add_parser("repeats", help="summarise repeated readings")
    repeats.add_argument("file")
    repeats.add_argument("--cutoff", type=float, default=3.5)
    repeats.set_defaults(action=experiments.repeats_command)

    overview = tools.add_parser("overview", help="one line for each column of a file")
    overview.add_argument("file")
    overview.set_defaults(action=experiments.overview_command)

    writeup = tools.add_parser("writeup", help="a LaTeX results section")
    writeup.add_argument("file")
    writeup.set_defaults(action=experiments.writeup_command)

    reading = tools.add_parser("reading", help="the uncertainty of one instrument reading")
    reading.add_argument("instrument", choices=cupboard.INSTRUMENTS)
    reading.add_argument("value", type=float)
    reading.set_defaults(action=cupboard.reading_command)

    tools.add_parser("cupboard", help="list the instruments").set_defaults(action=cupboard.cupboard_command)
    return parser


def run(argv):
    args = _parser().parse_args(argv)
    try:
        lines = list(args.action(args))
    except (MeasurementError, OSError) as problem:
        print(f"bench: {problem}", file=sys.stderr)
        return 2
    print("\n".join(lines))
    return 0
