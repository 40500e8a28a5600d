"""Commands for use between sets."""

import sys
import time

from ironbook import IronbookError, balance, bests, effort

from gym.app import arg, command

WARM_UP = ((40, 8), (60, 5), (75, 3), (90, 1))


def duration(text):
    minutes, _, seconds = text.rpartition(":")
    return int(minutes or 0) * 60 + int(seconds)


@command("rest", arg("length", type=duration, nargs="?", default=180))
def rest(app, length):
    """count down a rest, such as 2:30"""
    end = time.monotonic() + length
    try:
        while (left := round(end - time.monotonic())) > 0:
            sys.stderr.write(f"\r{left // 60}:{left % 60:02} ")
            time.sleep(1)
    except KeyboardInterrupt:
        return "\rCut short."
    return "\rGo.\a"


@command("warmup", arg("kg", type=float))
def warmup(app, kg):
    """lighter sets to do first"""
    bar = app.profile["bar"]
    lines = [f"{bar:g} x 10"]
    last = bar
    for percent, reps in WARM_UP:
        weight = 5 * round(kg * percent / 500)
        if last < weight < kg:
            lines.append(f"{weight:g} x {reps}")
            last = weight
    return "\n".join(lines)


@command("rpe", arg("kg", type=float), arg("reps", type=int), arg("rpe", type=float))
def rpe_table(app, kg, reps, rpe):
    """weights for other reps and efforts, from the set you just did"""
    efforts = (7, 8, 9, 10)
    lines = ["reps" + "".join(f"{f'@{level}':>8}" for level in efforts)]
    for count in (1, 2, 3, 5, 8):
        weights = (effort.equivalent(kg, reps, rpe, count, level) for level in efforts)
        lines.append(f"{count:>4}" + "".join(f"{weight:>8g}" for weight in weights))
    return "\n".join(lines)


@command("balance")
def lagging(app):
    """which lift is behind the others"""
    summaries = {lift: bests.summarise(app.sets, lift) for lift in balance.PROPORTIONS}
    standings = balance.compare({lift: found.estimate for lift, found in summaries.items() if found and found.estimate})
    if not standings:
        raise IronbookError("it takes two of the main lifts to compare")
    lines = [f"{one.lift:<12}{one.actual:>5.0f} kg  {one.difference:+.0%}" for one in standings]
    if standings[0].difference < -0.1:
        lines.append(f"Give the {standings[0].lift} some attention.")
    return "\n".join(lines)
