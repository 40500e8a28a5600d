import argparse
import sys
import time
from pathlib import Path

from stepwise import Executor, Status, StepwiseError, critical_path, simulate

from . import console
from .housekeeping import do_clean, do_doctor, do_why, start_project
from .project import Project
from .stamps import Stamps
from .steps import Interpreter


def do_plan(project, args):
    if args.waves:
        for number, names in enumerate(project.graph.waves(args.targets), 1):
            print(f"{number}: {' '.join(names)}")
    else:
        print(" ".join(task.name for task in project.graph.order(args.targets)))


def do_run(project, args):
    executor = Executor(
        project.graph,
        Interpreter(project).perform,
        cache=Stamps(project, force=args.force),
        listener=console.Progress(),
        sleep=(lambda seconds: None) if args.no_wait else time.sleep,
    )
    results = executor.run(args.targets, keep_going=args.keep_going)
    return 1 if Status.FAILED in results.values() else 0


def do_estimate(project, args):
    chain, floor = critical_path(project.graph, args.targets)
    slots = simulate(project.graph, args.targets, args.workers)
    print(f"critical path: {' > '.join(chain)} ({console.duration(floor)})")
    print(f"with {args.workers}: {console.duration(max((slot.end for slot in slots), default=0))}")
    for line in console.lanes(slots):
        print(line)


def do_list(project, args):
    print(console.catalogue(project.graph))


def do_dot(project, args):
    print(console.dot(project.graph.order(args.targets)))


def arguments():
    parser = argparse.ArgumentParser(prog="chore")
    parser.add_argument("-C", dest="folder", type=Path, default=Path("."))
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    verbs = parser.add_subparsers(required=True)
    made = {}
    for action in (do_plan, do_run, do_estimate, do_list, do_dot, do_clean, do_why, do_doctor):
        name = action.__name__.removeprefix("do_")
        made[name] = verbs.add_parser(name)
        made[name].add_argument("targets", nargs="*")
        made[name].set_defaults(action=action)
    made["plan"].add_argument("--waves", action="store_true")
    made["run"].add_argument("-k", "--keep-going", action="store_true")
    made["run"].add_argument("--force", action="store_true")
    made["run"].add_argument("--no-wait", action="store_true", help="retry at once")
    made["estimate"].add_argument("-j", "--workers", type=int, default=1)
    verbs.add_parser("init").set_defaults(action=None)
    return parser


def main(argv=None):
    args = arguments().parse_args(argv)
    overrides = dict(item.partition("=")[::2] for item in args.set)
    try:
        if args.action is None:
            start_project(args.folder)
            return 0
        return args.action(Project(args.folder, overrides), args) or 0
    except StepwiseError as error:
        print(f"chore: {error}", file=sys.stderr)
        return 2
