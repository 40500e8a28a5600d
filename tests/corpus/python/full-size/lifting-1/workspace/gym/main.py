import argparse
import sys
from datetime import date
from pathlib import Path

from barbell import LogError, Rack, Scheme, best_estimate, canonical, dots, parse_log, ramp, rep_maxes
from barbell import run_report, strength_level

from . import coach, display, importer, outlook, platform, summaries
from .settings import Settings, parse_pairs


def open_log(args):
    if not args.log.exists():
        raise LogError(f"there is no log at {args.log}")
    return parse_log(args.log.read_text(encoding="utf-8"))


def rack_for(args):
    settings = Settings.beside(args.log)
    return Rack(args.bar or settings.bar, args.have or settings.pairs)


def cmd_show(args):
    sessions = list(open_log(args))
    for session in sessions[-args.last :]:
        display.session(session)


def cmd_plates(args):
    loading = platform.set_up(rack_for(args), args.weight)
    display.loading(loading)
    if args.draw:
        display.bar_picture(loading)


def cmd_warmup(args):
    steps = ramp(args.weight, rack_for(args))
    previous = ()
    for loading, reps in steps:
        display.warmup_step(loading, reps, *platform.changeover(previous, loading.side))
        previous = loading.side


def cmd_next(args):
    plan = coach.next_session(open_log(args), args.lift, Scheme(args.sets, args.reps), args.on)
    display.prescription(plan)


def cmd_records(args):
    history = open_log(args).history(args.lift)
    if not history:
        print(f"No {args.lift} in the log.")
        return
    display.records(best_estimate(history), rep_maxes(history))


def cmd_load(args):
    display.workload(*run_report(summaries.WeeklyLoad(), open_log(args), args.since))


def cmd_muscles(args):
    display.muscles(run_report(summaries.MuscleSets(), open_log(args), args.since))


def cmd_score(args):
    book = open_log(args)
    bests = {lift: best_estimate(book.history(lift)) for lift in ("squat", "bench", "deadlift")}
    lacking = [lift for lift, record in bests.items() if record is None]
    if lacking:
        raise LogError(f"a total needs {' and '.join(lacking)} too")
    total = sum(record.value for record in bests.values())
    score = dots(total, args.bodyweight, args.category)
    print(f"Total {display.kg(total)}, DOTS {score:.0f}, {strength_level(score)}")


def cmd_import(args):
    with args.file as lines:
        print("\n".join(importer.convert(lines)))


def make_parser():
    parser = argparse.ArgumentParser(prog="gym")
    parser.add_argument("--log", type=Path, default=Path("training.log"))
    commands = parser.add_subparsers(dest="command", required=True)

    show = commands.add_parser("show", help="recent sessions")
    show.add_argument("--last", type=int, default=10)

    for name, summary in (("plates", "how to load the bar"), ("warmup", "sets leading up to a weight")):
        sub = commands.add_parser(name, help=summary)
        sub.add_argument("weight", type=float)
        sub.add_argument("--bar", type=float)
        sub.add_argument("--have", type=parse_pairs, help="pairs of plates, such as 20x2,10x1")
        if name == "plates":
            sub.add_argument("--draw", action="store_true")

    upcoming = commands.add_parser("next", help="what to lift next time")
    upcoming.add_argument("lift", type=canonical)
    upcoming.add_argument("--sets", type=int, default=3)
    upcoming.add_argument("--reps", type=int, default=5)
    upcoming.add_argument("--on", type=date.fromisoformat, help="the day you will train")

    commands.add_parser("records", help="personal bests").add_argument("lift", type=canonical)

    for name, summary in (("load", "weight moved each week"), ("muscles", "sets for each muscle")):
        commands.add_parser(name, help=summary).add_argument("--since", type=date.fromisoformat)

    score = commands.add_parser("score", help="powerlifting total and DOTS")
    score.add_argument("bodyweight", type=float)
    score.add_argument("category", choices=["f", "m"])

    imported = commands.add_parser("import", help="print a CSV export as log text")
    imported.add_argument("file", type=argparse.FileType(encoding="utf-8-sig"))

    outlook.register(commands)
    return parser


HANDLERS = {
    "show": cmd_show,
    "plates": cmd_plates,
    "warmup": cmd_warmup,
    "next": cmd_next,
    "records": cmd_records,
    "load": cmd_load,
    "muscles": cmd_muscles,
    "score": cmd_score,
    "import": cmd_import,
    "meet": lambda args: outlook.meet(open_log(args), args),
    "goal": lambda args: outlook.goal(open_log(args), args),
}


def main(argv=None):
    args = make_parser().parse_args(argv)
    try:
        HANDLERS[args.command](args)
    except LogError as error:
        print(f"gym: {error}", file=sys.stderr)
        return 1
    return 0
