"""Wording and columns."""

from itertools import groupby

BLOCKS = " ▁▂▃▄▅▆▇█"


def money(pence):
    whole = round(pence)
    sign = "-" if whole < 0 else ""
    return f"{sign}£{abs(whole) / 100:,.2f}"


def usage_table(slots, stamp):
    lines = []
    for slot in slots:
        note = "  estimated" if slot.estimated else ""
        lines.append(f"{slot.start:{stamp}}  in {slot.imported:6.2f}  out {slot.exported:6.2f}{note}")
    lines.append(f"{sum(slot.imported for slot in slots):.2f} kWh imported in all")
    return lines


def statement(name, costing):
    lines = [name]
    for band in sorted(costing.energy):
        lines.append(f"  {band:<12}{costing.energy[band]:8.2f} kWh {money(costing.pence[band]):>10}")
    if costing.standing:
        lines.append(f"  {'Standing charge':<25}{money(costing.standing):>10}")
    if costing.credit:
        lines.append(f"  {'Export credit':<25}{money(-costing.credit):>10}")
    lines.append(f"{'Total':<27}{money(costing.total):>10}")
    return lines


def offer(name, total, difference):
    if round(difference) == 0:
        verdict = "the same"
    else:
        verdict = f"{money(abs(difference))} {'dearer' if difference > 0 else 'cheaper'}"
    return f"{name:<24}{money(total):>10}  {verdict}"


def battery_summary(outcome):
    rows = [
        ("Imported", outcome.imported),
        ("Exported", outcome.exported),
        ("Delivered", outcome.delivered),
        ("Left", outcome.left),
    ]
    return [f"{label + ':':<11}{kwh:8.2f} kWh" for label, kwh in rows]


def level_trace(outcome, capacity):
    lines = [""]
    pairs = zip(outcome.slots, outcome.levels)
    for day, group in groupby(pairs, key=lambda pair: pair[0].start.date()):
        bar = "".join(BLOCKS[round(level / capacity * 8)] for _, level in group)
        lines.append(f"{day:%a %d} |{bar}|")
    return lines


def advice(found):
    if found is None:
        return ["No start time fits."]
    best = found.best
    return [
        f"Start {best.start:%H:%M}, done {best.end:%H:%M}, {money(best.pence)}",
        f"Saves {money(found.saving)} against the first possible start",
    ]


def heating(model):
    return [
        f"Degree days: {model.degree_days:.1f}",
        f"Heating: {model.slope:.2f} kWh per degree day",
        f"Hot water: {model.hot_water:.2f} kWh a day",
        *(f"Unusual: {day}" for day in model.unusual),
    ]
