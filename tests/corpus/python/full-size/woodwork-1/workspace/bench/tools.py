"""Each tool takes the parsed arguments and returns lines to print."""

import joinery
from joinery import format_length

from . import catalogue, inputs, show


def add(args):
    total = sum(inputs.length(word) for word in args.lengths)
    if args.mm:
        return [show.millimetres(total)]
    return [format_length(total, marks=args.marks, feet=args.feet)]


def cut(args):
    plan = joinery.plan_cuts(
        inputs.parts(args.parts),
        inputs.length(args.stock),
        kerf=inputs.length(args.kerf),
        trim=inputs.length(args.trim),
    )
    return show.plan(plan, draw=args.draw)


def order(args):
    wood = joinery.find_species(args.wood)
    pieces = [inputs.piece(word) for word in args.pieces]
    return show.order(joinery.estimate(pieces, catalogue.PRICES[wood.name], args.waste))


def shelf(args):
    sizes = [float(inputs.length(word)) for word in (args.span, args.depth, args.thickness)]
    board = joinery.Shelf(joinery.find_species(args.wood), *sizes, fixed=args.fixed)
    report = joinery.assess(board, args.load, centred=args.centre)
    return [
        f"Sag {report.sag:.3f} in (limit {report.allowed:.3f})",
        "OK" if report.acceptable else "Too springy",
        f"Longest span {report.longest_span} in",
    ]


def dovetail(args):
    width = inputs.length(args.width)
    layout = joinery.lay_out(
        width,
        tails=args.tails,
        pin=inputs.length(args.pin),
        edge=inputs.length(args.edge) if args.edge else None,
        softwood=args.softwood,
    )
    lines = [f"{show.plural(len(layout.tails), 'tail')} of {format_length(layout.tail_width)}"]
    lines += [f"{format_length(left)} to {format_length(right)}" for left, right in layout.tails]
    lines.append(f"Slope 1:{layout.slope} ({layout.angle:.1f} degrees)")
    if args.draw:
        lines.append(show.joint_picture(layout, width))
    return lines


def swell(args):
    wood = joinery.find_species(args.wood)
    change = joinery.seasonal_change(wood, inputs.length(args.width), args.winter, args.summer, args.quartersawn)
    return [f"Leave {format_length(abs(change), marks=64)} for movement"]


def woods(args):
    ranked = sorted(joinery.SPECIES.values(), key=lambda wood: -wood.hardness)
    return [
        f"{wood.name:<8}{wood.hardness:>6} lbf{wood.density:>4} lb/ft3  {show.money(catalogue.PRICES[wood.name])}/bf"
        for wood in ranked
    ]


def project(args):
    design = catalogue.design(args.name)
    wood = joinery.find_species(args.wood or design["wood"])
    lines = [show.heading(f"{args.name} in {wood.name}")]
    pieces = []
    for name, count, *sizes in design["parts"]:
        pieces.append(joinery.Piece(*map(inputs.length, sizes), count))
        lines.append(f"{count} x {name:<16}{' x '.join(sizes)}")
    cubic_inches = sum(p.thickness * p.width * p.length * p.count for p in pieces)
    lines.append(f"Weighs about {float(cubic_inches) / 1728 * wood.density:.0f} lb")
    lines.append(show.heading("To buy"))
    return lines + show.order(joinery.estimate(pieces, catalogue.PRICES[wood.name]))
