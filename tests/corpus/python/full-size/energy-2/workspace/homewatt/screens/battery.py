"""what a battery would change"""

from kilowatt.storage import StorageSpec, dispatch

from homewatt.units import clock_range, columns, kwh, percent


def options(parser):
    parser.add_argument("--size", type=float, required=True, metavar="KWH")
    parser.add_argument("--power", type=float, default=3.6, metavar="KW")
    parser.add_argument("--efficiency", type=percent, default=0.9)
    parser.add_argument("--reserve", type=percent, default=0.0)
    parser.add_argument("--charge", type=clock_range)


def show(home, args):
    spec = StorageSpec(args.size, args.power, args.efficiency, args.reserve, args.charge)
    result = dispatch(spec, home.imports - home.exports)
    yield from columns(
        [
            ("Imported:", kwh(result.imports.total())),
            ("Exported:", kwh(result.exports.total())),
            ("Delivered:", kwh(result.delivered)),
            ("Left:", kwh(result.final_charge)),
        ]
    )
