"""Each function returns the text for one screen."""

from collections import defaultdict


def plural(count, noun):
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def short(one):
    return f"{one.kg:g} x {one.reps}"


def by_day_and_lift(sets):
    days = defaultdict(lambda: defaultdict(list))
    for one in sets:
        days[one.day][one.lift].append(one)
    return days


def diary(sets):
    lines = []
    for day, lifts in by_day_and_lift(sets).items():
        lines.append(str(day))
        width = max(map(len, lifts)) + 1
        for lift, done in lifts.items():
            lines.append(f"    {lift + ':':<{width}} {', '.join(map(short, done))}")
    return "\n".join(lines) or "The log is empty."


def bar(loaded):
    if loaded.per_side:
        text = f"{loaded.kg:g} kg: {' '.join(f'{plate:g}' for plate in loaded.per_side)} each side"
    else:
        text = f"{loaded.kg:g} kg: empty bar"
    if loaded.shortfall:
        text += f"\n{loaded.shortfall:g} kg short"
    return text


def target(goal):
    return f"{goal.lift}: {goal.sets} x {goal.reps} at {goal.kg:g} kg ({goal.rule})"


def records(summary):
    lines = []
    if summary.estimated_from:
        source = summary.estimated_from
        lines.append(f"Estimated max {round(summary.estimate, 1):g} kg ({short(source)} on {source.day})")
    lines += [f"{count}RM {best.kg:>6g} kg   {best.day}" for count, best in summary.by_reps]
    return "\n".join(lines)


def weeks(totals, strain, unit):
    lines = [f"{week.year}-W{week.number:02} {week.amount:>7.0f} {unit}" for week in totals]
    lines.append(f"Ratio {strain.ratio:.2f} ({strain.zone})" if strain else "Not enough history for a ratio.")
    return "\n".join(lines)


def cycle(plan):
    lines = []
    for number, week in enumerate(plan, start=1):
        cells = [f"{short(one)}{'+' if one.open_ended else ''}".ljust(12) for one in week]
        lines.append(f"Week {number}   {''.join(cells)}".rstrip())
    return "\n".join(lines)
