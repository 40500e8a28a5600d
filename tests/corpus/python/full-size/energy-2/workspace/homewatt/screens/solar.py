"""what panels could make on a clear day"""

from calendar import month_abbr
from datetime import date

from kilowatt.solar import Roof, clear_sky

from homewatt.units import columns, kwh


def options(parser):
    parser.add_argument("peak", type=float, metavar="KWP")
    parser.add_argument("--latitude", type=float, default=52.5)
    parser.add_argument("--tilt", type=float, default=35)


def show(home, args):
    roof = Roof(args.peak, args.latitude, args.tilt)
    rows = [("Month", "Clear day", "Best half hour")]
    for month in range(1, 13):
        output = clear_sky(roof, date(2025, month, 15))
        rows.append((month_abbr[month], kwh(output.total()), kwh(max(output.values()))))
    yield from columns(rows)
