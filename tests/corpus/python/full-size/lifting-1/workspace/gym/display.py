"""Everything that reaches the screen."""

import os
import sys

PLATE_COLOURS = {25: 31, 20: 34, 15: 33, 10: 32}
PLATE_HEIGHTS = ((10, 7), (5, 5), (2.5, 3), (0, 1))


def paint(text, code):
    if code and sys.stdout.isatty() and "NO_COLOR" not in os.environ:
        return f"\033[{code}m{text}\033[0m"
    return text


def number(value):
    return f"{value:.2f}".rstrip("0").rstrip(".")


def kg(value):
    return f"{number(round(value, 2))} kg"


def stack(plates):
    return " ".join(paint(number(plate), PLATE_COLOURS.get(plate)) for plate in plates)


def session(entry):
    print(paint(entry.day.isoformat(), 1))
    for lift, sets in entry.lifts.items():
        print(f"  {lift}: " + ", ".join(f"{number(one.weight)} x {one.reps}" for one in sets))


def loading(result):
    plates = f"{stack(result.side)} each side" if result.side else "empty bar"
    print(f"{kg(result.total)}: {plates}")
    if result.short:
        print(f"{kg(result.short)} short")


def bar_picture(result):
    heights = [next(height for least, height in PLATE_HEIGHTS if plate >= least) for plate in result.side]
    for row in range(-3, 4):
        gap = "=" if row == 0 else " "
        cells = [
            paint("█", PLATE_COLOURS.get(plate)) if abs(row) <= height // 2 else " "
            for plate, height in zip(result.side, heights)
        ]
        print(gap * 2 + "".join(reversed(cells)) + gap * 18 + "".join(cells) + gap * 2)


def warmup_step(result, reps, off, on):
    changes = []
    if off:
        changes.append(f"off {stack(off)}")
    if on:
        changes.append(f"on {stack(on)}")
    print(f"{kg(result.total):>9} x {reps:<3} {', '.join(changes)}".rstrip())


def prescription(plan):
    print(f"{plan.lift}: {plan.scheme.sets} x {plan.scheme.reps} at {kg(plan.weight)} ({plan.reason})")


def records(estimate, table):
    if estimate:
        source = f"{number(estimate.weight)} x {estimate.reps} on {estimate.day}"
        print(f"Estimated max {kg(round(estimate.value, 1))} ({source})")
    for count, record in table.items():
        print(f"{count:>3}RM {kg(record.weight):>10}  {record.day}")


def workload(weeks, ratio, zone):
    for monday, amount in weeks:
        print(f"{monday:%G-W%V} {amount:>8.0f} kg")
    if ratio is None:
        print("Not enough history for a ratio.")
    else:
        print(paint(f"Ratio {ratio:.2f} ({zone})", 31 if zone == "spike" else None))


def muscles(counts):
    if not counts:
        print("Nothing logged in that time.")
    for muscle, sets in counts:
        print(f"{muscle:<12}{number(sets):>6} sets")
