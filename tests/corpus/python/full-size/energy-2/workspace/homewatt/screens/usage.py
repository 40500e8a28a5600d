"""energy in and out"""

from datetime import timedelta

from kilowatt.series import STEP

from homewatt.units import kwh


def options(parser):
    parser.add_argument("--by", choices=("half-hour", "day"), default="half-hour")


def show(home, args):
    imports, exports = home.imports, home.exports
    stamp, length = "%Y-%m-%d %H:%M", STEP
    if args.by == "day":
        imports, exports = imports.daily(), exports.daily()
        stamp, length = "%Y-%m-%d", timedelta(days=1)

    for at, drawn in imports.items():
        flag = " estimated" if home.import_register.is_estimated(at, length) else ""
        yield f"{at.strftime(stamp)}  in {drawn:.2f}  out {exports[at]:.2f}{flag}"
    yield f"Imported {kwh(imports.total())}, exported {kwh(exports.total())}"
