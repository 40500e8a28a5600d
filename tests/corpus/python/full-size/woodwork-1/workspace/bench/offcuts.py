"""A note of what is in the offcut bin, kept in a text file."""

from fractions import Fraction
from pathlib import Path

from joinery import find_species, format_length

from . import inputs, show


def _read(path):
    if not path.exists():
        return []
    rows = [line.split() for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    return [(wood, Fraction(size)) for wood, size in rows]


def _write(path, rows):
    path.write_text("".join(f"{wood} {size}\n" for wood, size in sorted(rows)), encoding="utf-8")


def offcuts(args):
    path = Path(args.file)
    wood = find_species(args.wood).name
    rows = _read(path)
    if args.keep:
        rows += [(wood, size) for size in inputs.parts(args.keep)]
        _write(path, rows)
    mine = sorted(size for name, size in rows if name == wood)
    if args.take:
        wanted = inputs.length(args.take)
        size = next((size for size in mine if size >= wanted), None)
        if size is None:
            return [f"No {wood} that long; start a new board"]
        rows.remove((wood, size))
        _write(path, rows)
        return [f"Use the {format_length(size)} piece"]
    return [f"{show.plural(len(mine), 'piece')} of {wood}", *(f"  {format_length(size)}" for size in mine)]
