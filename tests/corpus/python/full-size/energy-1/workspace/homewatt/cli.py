import argparse
import sys
from datetime import datetime
from pathlib import Path

from wattwise import EnergyError

from . import advisor, commands
from .folder import Folder


def build_parser():
    parser = argparse.ArgumentParser(prog="homewatt", description="Where the electricity goes.")
    parser.add_argument("--home", type=Path, default=Path("."), help="folder with meter.csv and friends")
    sub = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(handler, summary):
        child = sub.add_parser(handler.__name__, help=summary)
        child.set_defaults(handler=handler)
        return child

    init = command(commands.init, "fill the folder with made-up data")
    init.add_argument("--days", type=int, default=14)

    usage = command(commands.usage, "energy in and out")
    usage.add_argument("--by", choices=["slot", "day"], default="slot")

    command(commands.cost, "what it cost on your tariff")

    compare = command(commands.compare, "what it would cost on other tariffs")
    compare.add_argument("tariffs", nargs="+", type=Path)

    battery = command(commands.battery, "replay the readings with a battery")
    battery.add_argument("--size", type=float, required=True, help="kWh")
    battery.add_argument("--power", type=float, default=3.0, help="kW")
    battery.add_argument("--efficiency", type=float, default=90, help="round trip, percent")
    battery.add_argument("--reserve", type=float, default=0, help="percent kept for power cuts")
    battery.add_argument("--charge", metavar="FROM-TO", help="fill from the grid at these times")
    battery.add_argument("--trace", action="store_true", help="draw the level over time")

    when = command(commands.when, "the cheapest time to run something")
    when.add_argument("load", help="an appliance name, or kWh for each half hour such as 1.2,0.3")
    when.add_argument("--by", type=datetime.fromisoformat, help="must be finished by")
    when.add_argument("--quiet", metavar="FROM-TO", help="must not run at these times")

    heating = command(commands.heating, "gas use against the weather")
    heating.add_argument("--base", type=float, default=15.5)

    worth = command(advisor.worth, "whether a battery would pay for itself")
    worth.add_argument("--years", type=int, default=15)

    surges = command(advisor.surges, "unusually heavy spells")
    surges.add_argument("--top", type=int, default=5)

    command(commands.overview, "always-on load, busiest times and carbon")
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    try:
        lines = args.handler(Folder(args.home), args)
    except (EnergyError, OSError) as error:
        print(f"homewatt: {error}", file=sys.stderr)
        return 2
    print("\n".join(lines))
    return 0
