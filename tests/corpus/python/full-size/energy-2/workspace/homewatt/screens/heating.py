"""gas use against the weather"""

from kilowatt.thermal import signature

from homewatt.units import kwh


def options(parser):
    parser.add_argument("--base", type=float, default=15.5, metavar="CELSIUS")


def show(home, args):
    fit = signature(home.weather, args.base)
    yield f"Degree days: {fit.degree_days:.1f}"
    yield f"Heating: {kwh(fit.per_degree_day)} per degree day"
    yield f"Hot water: {kwh(fit.baseline)} a day"
    for day in fit.outliers:
        yield f"Unusual: {day.isoformat()}"
