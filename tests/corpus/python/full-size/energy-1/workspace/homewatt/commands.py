"""Each command takes the folder and the parsed options, and returns lines to print."""

from wattwise import Window, advise, by_day, fit_heating, footprint, half_hours, simulate

from . import habits, sample, text
from .equipment import HomeBattery, load_profile
from .folder import read_tariff


def init(folder, args):
    written = sample.populate(folder.path, args.days)
    return [f"Wrote {name}" for name in written] or ["Nothing to do: the files are already there."]


def usage(folder, args):
    slots = half_hours(folder.readings())
    if args.by == "day":
        return text.usage_table(by_day(slots), "%Y-%m-%d")
    return text.usage_table(slots, "%Y-%m-%d %H:%M")


def cost(folder, args):
    tariff = folder.tariff()
    return text.statement(tariff.name, tariff.price(half_hours(folder.readings())))


def compare(folder, args):
    slots = half_hours(folder.readings())
    current = folder.tariff().price(slots).total
    offers = [(tariff.price(slots).total, tariff.name) for tariff in map(read_tariff, args.tariffs)]
    return [text.offer(name, total, total - current) for total, name in sorted(offers)]


def battery(folder, args):
    unit = HomeBattery.from_options(args)
    outcome = simulate(unit, half_hours(folder.readings()))
    lines = text.battery_summary(outcome)
    if args.trace:
        lines += text.level_trace(outcome, args.size)
    return lines


def when(folder, args):
    quiet = Window.parse(args.quiet) if args.quiet else None
    advice = advise(folder.prices(), load_profile(args.load), deadline=args.by, quiet=quiet)
    return text.advice(advice)


def heating(folder, args):
    return text.heating(fit_heating(folder.weather(), args.base))


def overview(folder, args):
    slots = half_hours(folder.readings())
    if not slots:
        return ["No readings yet."]
    busiest = ", ".join(f"{hour:02}:00" for hour in habits.busiest_hours(slots))
    return [
        f"Always on: {habits.always_on_watts(slots):.0f} W",
        f"Busiest hours: {busiest}",
        f"Longest time off the grid: {habits.longest_off_grid(slots) / 2:g} h",
        f"Carbon: {footprint(slots):.1f} kg",
    ]
