import argparse
import sys

import layover
from layover import TimetableError, parse_time

from . import feeds, print_shop, views
from .town import TARIFF, load


def _ride(text):
    parts = text.upper().split("/")
    if len(parts) != 3:
        raise TimetableError(f"write a ride as TIME/FROM/TO, not {text!r}")
    return layover.Ride(parse_time(parts[0]), parts[1], parts[2])


def _report(text):
    code, _, late = text.partition("=")
    try:
        return code.upper(), int(late)
    except ValueError:
        raise TimetableError(f"write a report as STOP=MINUTES, not {text!r}") from None


def run_board(town, args):
    items = layover.departures(town.network, args.stop, parse_time(args.time), limit=args.limit, line=args.line)
    return views.board(town, args.stop, items)


def run_journey(town, args):
    found = layover.earliest_arrival(
        town.network,
        args.origin,
        args.destination,
        parse_time(args.time),
        max_changes=args.changes,
    )
    return views.journey(town, found)


def run_fare(town, args):
    rides = [_ride(text) for text in args.rides]
    return views.statement(layover.price_day(town.network, TARIFF, rides, args.rider))


def run_late(town, args):
    trip = town.network.trip(args.trip)
    reports = dict(map(_report, args.reports))
    return views.running(layover.forecast(trip, reports, skipped=args.skip))


def run_vehicles(town, args):
    trips = [trip for trip in town.network.trips.values() if not args.line or trip.line in args.line]
    blocks = layover.build_blocks(
        trips,
        turnaround=args.turnaround,
        interline=args.interline,
        max_span=args.span,
    )
    return views.workings(blocks)


def build_parser():
    parser = argparse.ArgumentParser(prog="depot", description="Saltmere Buses control room")
    parser.add_argument("--town", help="another town file")
    commands = parser.add_subparsers(dest="command", required=True)

    board = commands.add_parser("board", help="next departures from a stop")
    board.add_argument("stop", type=str.upper)
    board.add_argument("time")
    board.add_argument("--limit", type=int, default=5)
    board.add_argument("--line")
    board.set_defaults(run=run_board)

    journey = commands.add_parser("journey", help="quickest way between two stops")
    journey.add_argument("origin", type=str.upper)
    journey.add_argument("destination", type=str.upper)
    journey.add_argument("time")
    journey.add_argument("--changes", type=int, default=3)
    journey.set_defaults(run=run_journey)

    fare = commands.add_parser("fare", help="price a day of rides")
    fare.add_argument("rides", nargs="+", metavar="TIME/FROM/TO")
    fare.add_argument("--rider", default="adult")
    fare.set_defaults(run=run_fare)

    late = commands.add_parser("late", help="expected times for a delayed trip")
    late.add_argument("trip")
    late.add_argument("reports", nargs="*", metavar="STOP=MINUTES")
    late.add_argument("--skip", action="append", default=[], type=str.upper)
    late.set_defaults(run=run_late)

    vehicles = commands.add_parser("vehicles", help="which bus works which trips")
    vehicles.add_argument("--line", action="append")
    vehicles.add_argument("--turnaround", type=int, default=5)
    vehicles.add_argument("--interline", action="store_true")
    vehicles.add_argument("--span", type=int, help="longest working, in minutes")
    vehicles.set_defaults(run=run_vehicles)

    poster = commands.add_parser("poster", help="timetable for a shelter")
    poster.add_argument("stop", type=str.upper)
    poster.set_defaults(run=lambda town, args: print_shop.poster(town, args.stop))

    diagram = commands.add_parser("diagram", help="strip map of a line")
    diagram.add_argument("line")
    diagram.set_defaults(run=lambda town, args: print_shop.diagram(town, args.line))

    summary = commands.add_parser("summary", help="trips and hours by line")
    summary.set_defaults(run=lambda town, args: print_shop.summary(town))

    gtfs = commands.add_parser("gtfs", help="write the timetable as GTFS files")
    gtfs.add_argument("folder")
    gtfs.set_defaults(run=lambda town, args: feeds.write(town, args.folder))
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    try:
        lines = args.run(load(args.town), args)
    except TimetableError as error:
        print(f"depot: {error}", file=sys.stderr)
        return 2
    print("\n".join(lines))
    return 0
