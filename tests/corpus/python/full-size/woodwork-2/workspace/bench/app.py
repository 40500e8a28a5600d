import sys
from argparse import ArgumentParser

from sawdust import ShopError

from bench.screens import SCREENS


def run(argv):
    parser = ArgumentParser(prog="bench")
    choices = parser.add_subparsers(dest="screen", required=True)
    for screen in SCREENS.values():
        screen.configure(choices.add_parser(screen.name, help=screen.__doc__))
    args = parser.parse_args(argv)
    try:
        lines = list(SCREENS[args.screen](args).lines())
    except ShopError as error:
        print(error, file=sys.stderr)
        return 1
    except NotImplementedError as error:
        print(f"Sorry: {error}", file=sys.stderr)
        return 3
    for line in lines:
        print(line)
    return 0
