import argparse
import csv
import sys
from datetime import date

from binwise import Bin, StockError, decode, reconcile

from . import orders, printing, stationery
from .site import open_site


class Depot:
    """Each public method is a command."""

    def __init__(self, site):
        self.site = site

    def pick(self, args):
        sheet = orders.pick_sheet(self.site, orders.read_lines(args.lines), args.today, args.min_days)
        print(printing.sheet(sheet))
        return 1 if sheet.short else 0

    def promise(self, args):
        possible = orders.can_promise(self.site, orders.read_lines(args.lines), args.on)
        print(f"{'Can' if possible else 'Cannot'} be sent on {args.on:%d %B}")

    def walk(self, args):
        route = self.site.floor.route(Bin.parse(code) for code in args.bins)
        print(" ".join(map(str, route.stops)))
        print(f"{route.metres} m")

    def scan(self, args):
        decoded = decode(args.code.replace("<GS>", "\x1d"))
        print(printing.label(decoded, self.site.inventory.by_gtin(decoded.gtin)))

    def reorder(self, args):
        rows = orders.shopping_list(self.site, args.cover)
        for sku, quantity, level in rows:
            print(f"{sku} order {quantity} (reorder point {level})")
        if not rows:
            print("Nothing to order")

    def putaway(self, args):
        self.site.inventory.product(args.sku)
        # TODO: suggest bins once the site file records their capacity
        print(f"{args.sku} {args.quantity} DOCK")

    def stocktake(self, args):
        with open(args.sheet, newline="") as handle:
            counts = {(Bin.parse(place), sku): int(units) for place, sku, units in csv.reader(handle)}
        found = reconcile(self.site.inventory, counts, tolerance=args.tolerance)
        print(printing.columns((item.bin, item.sku, f"{item.difference:+}") for item in found) or "All correct")

    def stock(self, args):
        print(printing.stock_levels(self.site.inventory))

    def label(self, args):
        print(stationery.shelf_label(self.site.inventory.product(args.sku)))

    def movers(self, args):
        print(stationery.movers(self.site))

    def map(self, args):
        print(printing.floor_plan(self.site))


def make_parser():
    parser = argparse.ArgumentParser(prog="depot")
    parser.add_argument("site")
    add = parser.add_subparsers(dest="verb", required=True).add_parser

    pick = add("pick", help="choose lots for an order")
    pick.add_argument("lines", nargs="+")
    pick.add_argument("--today", type=date.fromisoformat, default=date.today())
    pick.add_argument("--min-days", type=int, default=0)

    promise = add("promise", help="ask whether an order could go out on a later day")
    promise.add_argument("on", type=date.fromisoformat)
    promise.add_argument("lines", nargs="+")

    putaway = add("putaway", help="say where a delivery should go")
    putaway.add_argument("sku")
    putaway.add_argument("quantity", type=int)

    stocktake = add("stocktake", help="compare a CSV of counts with the records")
    stocktake.add_argument("sheet")
    stocktake.add_argument("--tolerance", type=int, default=0)

    add("walk", help="order bins for a picker").add_argument("bins", nargs="+")
    add("scan", help="read a barcode").add_argument("code")
    add("reorder", help="suggest purchases").add_argument("--cover", type=int, default=14)
    add("stock", help="units by product")
    add("label", help="a shelf label as SVG").add_argument("sku")
    add("movers", help="fast and slow sellers")
    add("map", help="draw the floor")
    return parser


def main(argv):
    args = make_parser().parse_args(argv)
    try:
        return getattr(Depot(open_site(args.site)), args.verb)(args) or 0
    except (StockError, OSError) as problem:
        print(problem, file=sys.stderr)
        return 2
