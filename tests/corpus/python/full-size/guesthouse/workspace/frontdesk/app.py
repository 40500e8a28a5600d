import argparse
import json
from datetime import date
from pathlib import Path

from innkeeper import HouseError

from . import actions, screens
from .housefile import load

DEFAULT_HOUSE = Path(__file__).parent / "harbour.json"

DAY = {"type": date.fromisoformat}
TODAY = {"type": date.fromisoformat, "default": date.today()}

COMMANDS = {
    "quote": {
        "type": {},
        "arrive": DAY,
        "depart": DAY,
        "--adults": {"type": int, "default": 2},
        "--children": {"type": int, "default": 0},
    },
    "cancel": {"ref": {}, "--on": TODAY},
    "assign": {},
    "rounds": {"day": DAY, "--staff": {"type": int, "default": 1}},
    "member": {"number": {}, "--on": TODAY},
    "letter": {"ref": {}},
    "shift": {"day": DAY},
    "signs": {},
    "figures": {"first": DAY, "last": DAY},
}


def arguments(argv):
    parser = argparse.ArgumentParser(prog="frontdesk")
    parser.add_argument("--house", type=Path, default=DEFAULT_HOUSE)
    parser.add_argument("--json", action="store_true")
    subparsers = parser.add_subparsers(dest="command", required=True)
    for name, options in COMMANDS.items():
        sub = subparsers.add_parser(name, help=getattr(actions, name).__doc__)
        for flag, settings in options.items():
            sub.add_argument(flag, **settings)
    return parser.parse_args(argv)


def main(argv=None):
    args = arguments(argv)
    try:
        house, tariff = load(args.house)
        answer = getattr(actions, args.command)(house, tariff, args)
    except (HouseError, NotImplementedError, OSError) as problem:
        print(json.dumps({"error": str(problem)}) if args.json else f"Sorry, {problem}.")
        return 1
    if args.json:
        print(json.dumps(answer, indent=2, default=str))
    else:
        print("\n".join(getattr(screens, args.command)(answer)))
    return 0
