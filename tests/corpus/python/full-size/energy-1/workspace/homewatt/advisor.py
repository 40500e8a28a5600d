"""The longer, chattier commands."""

from wattwise import Battery, half_hours, simulate
from wattwise.anomalies import find_surges
from wattwise.payback import Assumptions, annualise, break_even, project

from .equipment import APPLIANCES
from .text import money

# Size in kWh, power in kW and a typical installed price in pounds.
ON_THE_MARKET = [
    (2.6, 1.3, 1900),
    (5.2, 2.6, 3100),
    (9.5, 3.6, 4800),
    (13.5, 5.0, 7200),
]


def worth(folder, args):
    slots = half_hours(folder.readings())
    tariff = folder.tariff()
    today = tariff.price(slots).total
    lines = [f"{'Size':>8} {'Price':>10} {'A year':>9}  Pays back"]
    for size, power, pounds in ON_THE_MARKET:
        with_battery = tariff.price(simulate(Battery(size, power), slots).slots).total
        yearly = annualise(today - with_battery, slots)
        years = break_even(project(pounds * 100, yearly, Assumptions(years=args.years)))
        verdict = f"not within {args.years} years" if years is None else f"in {years:.1f} years"
        lines.append(f"{size:>4} kWh {money(pounds * 100):>10} {money(yearly):>9}  {verdict}")
    if len(slots) < 300 * 48:
        lines.append("These come from less than a year of readings, so the seasons will change them.")
    return lines


def _suspect(surge):
    name = min(APPLIANCES, key=lambda name: abs(sum(APPLIANCES[name]) - surge.extra))
    close = abs(sum(APPLIANCES[name]) - surge.extra) <= 0.25 * surge.extra
    return f", perhaps the {name}" if close else ""


def surges(folder, args):
    found = find_surges(half_hours(folder.readings()))
    if not found:
        return ["Nothing out of the ordinary."]
    biggest = sorted(found, key=lambda surge: -surge.extra)[: args.top]
    return [
        f"{surge.start:%a %d %b %H:%M}-{surge.end:%H:%M}  {surge.extra:.1f} kWh more than usual{_suspect(surge)}"
        for surge in biggest
    ]
