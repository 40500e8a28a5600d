"""a typical week, hour by hour"""

from calendar import day_abbr
from collections import defaultdict
from statistics import fmean

SHADES = " .:-=+*#"


def options(parser):
    parser.add_argument("--exports", action="store_true", help="show what went out, not what came in")


def show(home, args):
    cells = defaultdict(list)
    for at, amount in (home.exports if args.exports else home.imports).items():
        cells[at.weekday(), at.hour].append(amount)
    means = {cell: fmean(amounts) for cell, amounts in cells.items()}
    peak = max(means.values(), default=0)
    if peak == 0:
        yield "Nothing to show."
        return

    yield "    " + "".join(f"{hour:<6}" for hour in range(0, 24, 3))
    for weekday in range(7):
        levels = (round(means.get((weekday, hour), 0) / peak * (len(SHADES) - 1)) for hour in range(24))
        yield f"{day_abbr[weekday]} " + "".join(SHADES[level] * 2 for level in levels)
    yield f"# is about {peak * 2:.1f} kW"
