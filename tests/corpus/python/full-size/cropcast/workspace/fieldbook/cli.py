import argparse
import sys
from datetime import date

from cropcast import CROPS, SOILS, LogError

from . import almanac, bulletin, convert, growing, logs, simulate, sprayer


def parser():
    top = argparse.ArgumentParser(prog="fieldbook")
    commands = top.add_subparsers(required=True, metavar="command")

    def on_log(name, run, text):
        sub = commands.add_parser(name, help=text)
        sub.add_argument("log", help="CSV with time, temp, rh, wind and rain")
        sub.set_defaults(run=run)
        return sub

    on_log("clean", logs.clean, "print the log with faults dealt with")
    on_log("faults", logs.faults, "list suspect readings")

    heat = on_log("heat", growing.heat, "degree days and crop stage")
    heat.add_argument("--crop", choices=CROPS, default="maize")
    heat.add_argument("--sown", type=date.fromisoformat)
    heat.add_argument("--method", choices=["average", "sine", "hourly"], help="defaults to the usual one for growers")

    water = on_log("water", growing.water, "soil water and irrigation")
    water.add_argument("--crop", choices=CROPS, default="potato")
    water.add_argument("--soil", choices=SOILS, default="loam")
    water.add_argument("--latitude", type=float, default=52.0)
    water.add_argument("--deficit", type=float, default=0.0, help="millimetres short at the start")

    spray = on_log("spray", sprayer.report, "spells fit for spraying")
    spray.add_argument("--rainfast", type=int, default=2, metavar="HOURS")
    spray.add_argument("--shortest", type=int, default=2, metavar="HOURS")
    spray.add_argument("--why", action="store_true", help="explain each hour")

    on_log("blight", growing.blight, "potato blight warnings")
    on_log("almanac", almanac.months, "month by month").add_argument("--imperial", action="store_true")
    on_log("records", almanac.records, "the extremes of the log")
    on_log("frost", almanac.frosts, "nights below freezing")
    on_log("winds", almanac.winds, "hours at each wind force")
    on_log("week", bulletin.week, "the past week in words")
    on_log("hay", bulletin.hay, "drying time for each cutting day")
    on_log("convert", convert.export, "read an export from another station").add_argument("--delimiter", default=",")

    made_up = commands.add_parser("simulate", help="invent a log to play with")
    made_up.add_argument("start", type=date.fromisoformat)
    made_up.add_argument("days", type=int)
    made_up.add_argument("--seed", type=int, default=1)
    made_up.set_defaults(run=simulate.write)
    return top


def main(argv=None):
    args = parser().parse_args(argv)
    try:
        args.run(args)
    except (LogError, OSError) as error:
        print(f"fieldbook: {error}", file=sys.stderr)
        return 1
    return 0
