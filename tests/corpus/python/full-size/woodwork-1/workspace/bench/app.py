import argparse
import sys

from joinery import JoineryError

from . import casework, offcuts, tools


def parser():
    top = argparse.ArgumentParser(prog="bench", description="Sums for the woodshop")
    subs = top.add_subparsers(dest="name_of_tool", required=True)

    def tool(function, summary, *positionals):
        sub = subs.add_parser(function.__name__, help=summary)
        sub.set_defaults(tool=function)
        for name in positionals:
            sub.add_argument(name)
        return sub

    p = tool(tools.add, "add up lengths")
    p.add_argument("lengths", nargs="+")
    p.add_argument("--marks", type=int, default=32, choices=[8, 16, 32, 64])
    p.add_argument("--feet", action="store_true")
    p.add_argument("--mm", action="store_true")

    p = tool(tools.cut, "fit parts onto boards", "stock")
    p.add_argument("parts", nargs="+")
    p.add_argument("--kerf", default="1/8")
    p.add_argument("--trim", default="0")
    p.add_argument("--draw", action="store_true")

    p = tool(tools.order, "price rough lumber", "wood")
    p.add_argument("pieces", nargs="+")
    p.add_argument("--waste", type=int, default=20)

    p = tool(tools.shelf, "check a shelf for sag", "wood", "span", "depth", "thickness")
    p.add_argument("--load", type=float, default=50)
    p.add_argument("--fixed", action="store_true")
    p.add_argument("--centre", action="store_true")

    p = tool(tools.dovetail, "mark out a joint", "width")
    p.add_argument("--tails", type=int)
    p.add_argument("--pin", default="1/4")
    p.add_argument("--edge")
    p.add_argument("--softwood", action="store_true")
    p.add_argument("--draw", action="store_true")

    p = tool(tools.swell, "allow for the seasons", "wood", "width")
    p.add_argument("--winter", type=int, default=30)
    p.add_argument("--summer", type=int, default=65)
    p.add_argument("--quartersawn", action="store_true")

    p = tool(casework.drawers, "size a stack of drawers", "width", "height", "depth")
    p.add_argument("--count", type=int, default=3)
    p.add_argument("--step", default="1")
    p.add_argument("--runner", default="wood")

    p = tool(casework.panel, "plan a glue-up", "width", "length")
    p.add_argument("--boards", default="6")

    p = tool(offcuts.offcuts, "look in the offcut bin", "wood")
    p.add_argument("--keep", nargs="+")
    p.add_argument("--take")
    p.add_argument("--file", default="offcuts.txt")

    tool(tools.woods, "list the woods in stock")
    tool(tools.project, "parts and cost of a stock design", "name").add_argument("--wood")
    return top


def run(argv=None):
    args = parser().parse_args(argv)
    try:
        lines = args.tool(args)
    except JoineryError as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    print("\n".join(lines))
    return 0
