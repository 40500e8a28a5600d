from datetime import date

from ironbook import IronbookError, bests, plates, programme, volume, waves
from ironbook.core import lift_name

from gym import habit, sheets, views
from gym.app import arg, command


def inventory(text):
    try:
        return {float(size): int(pairs) for size, pairs in (item.split("x") for item in text.split(","))}
    except ValueError:
        raise IronbookError("list plates as SIZExPAIRS, like 20x2,10x1") from None


def rules_for(app, lift):
    profile = app.profile
    return [
        programme.Comeback(after_days=profile["break_days"]),
        programme.Deload(misses=profile["misses_before_deload"]),
        programme.Increase(profile["steps"].get(lift) or programme.usual_step(lift)),
    ]


@command("show")
def show(app):
    """print the log, tidied"""
    return views.diary(app.sets)


@command("add", arg("entry", nargs="+"), arg("--on", type=date.fromisoformat))
def add(app, entry, on):
    """write a line in the log"""
    app.append(on or date.today(), " ".join(entry))
    return "Saved."


@command("plates", arg("kg", type=float), arg("--bar", type=float), arg("--have"))
def load_bar(app, kg, bar, have):
    """what goes on each side"""
    stock = inventory(have or app.profile["plates"])
    return views.bar(plates.solve(kg, stock, bar or app.profile["bar"]))


@command(
    "next",
    arg("lift", type=lift_name),
    arg("--sets", type=int, default=3),
    arg("--reps", type=int, default=5),
    arg("--on", type=date.fromisoformat),
)
def upcoming(app, lift, sets, reps, on):
    """the weight for next time"""
    return views.target(programme.next_target(app.sets, lift, rules_for(app, lift), sets, reps, on))


@command("records", arg("lift", type=lift_name))
def records(app, lift):
    """your best sets"""
    summary = bests.summarise(app.sets, lift, app.profile["formula"])
    return views.records(summary) if summary else f"No {lift} in the log."


@command("load", arg("--count", choices=["kg", "reps"], default="kg"))
def load(app, count):
    """work done each week"""
    measure = (lambda one: one.tonnage) if count == "kg" else (lambda one: one.reps)
    weeks = volume.weekly(app.sets, measure)
    return views.weeks(weeks, volume.strain(weeks), count)


@command("cycle", arg("lift", type=lift_name))
def cycle(app, lift):
    """a four-week wave from your estimated max"""
    summary = bests.summarise(app.sets, lift, app.profile["formula"])
    if not summary or summary.estimate is None:
        raise IronbookError(f"there is no recent heavy {lift} to plan from")
    return views.cycle(waves.cycle(summary.estimate, bar=app.profile["bar"]))


@command("streak", arg("--goal", type=int, default=2, help="sessions a week"))
def streak(app, goal):
    """how regularly you turn up"""
    days = sorted({one.day for one in app.sets})
    if not days:
        return "The log is empty."
    current, longest = habit.streaks(days, goal)
    return "\n".join(
        [
            habit.attendance(days),
            f"{views.plural(current, 'week')} in a row (best {longest})",
            f"Favourite day: {habit.favourite_day(days)}",
        ]
    )


@command("export", arg("format", choices=["csv", "html"]))
def export(app, format):
    """the log for a spreadsheet or a printer"""
    return sheets.as_csv(app.sets) if format == "csv" else sheets.as_html(app.sets)
