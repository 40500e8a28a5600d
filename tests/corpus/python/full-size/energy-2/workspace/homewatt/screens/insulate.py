"""which insulation pays back soonest"""

import json

from kilowatt.fabric import Building, Surface

from homewatt.units import columns, pounds

# From, to, and a rough price in pounds for each square metre.
MEASURES = [
    ("bare loft", "insulated loft", 18),
    ("cavity wall", "insulated wall", 25),
    ("solid wall", "insulated wall", 140),
    ("single glazing", "double glazing", 450),
    ("timber floor", "insulated floor", 60),
]


def options(parser):
    parser.add_argument("--heat-price", type=float, default=7.5, metavar="PENCE")


def read_building(home):
    survey = json.loads((home.root / "survey.json").read_text(encoding="utf-8"))
    surfaces = tuple(Surface(name, area) for name, area in survey["surfaces"].items())
    return Building(surfaces, survey["volume"], survey.get("air_changes", 0.8))


def show(home, args):
    building = read_building(home)
    yield f"Needs {building.design_load_kw():.1f} kW on a cold day and {building.yearly_kwh():,.0f} kWh a year"

    found = []
    for old, new, price in MEASURES:
        area = sum(surface.area for surface in building.surfaces if surface.construction == old)
        if area:
            saved = (building.yearly_kwh() - building.swapping(old, new).yearly_kwh()) * args.heat_price
            found.append((area * price * 100 / saved, f"{old} to {new}", area * price * 100, saved))
    if not found:
        yield "Nothing obvious is left to do."
        return
    rows = [(name, pounds(outlay), pounds(saved), f"{years:.0f}") for years, name, outlay, saved in sorted(found)]
    yield from columns([("Measure", "Price", "Saves a year", "Years"), *rows])
