"""Turning command-line words into values."""

import re
from fractions import Fraction

from joinery import JoineryError, Piece, parse_length

PER_INCH = {"mm": Fraction("25.4"), "cm": Fraction("2.54"), "m": Fraction("0.0254")}


def length(word):
    match = re.fullmatch(r"(\d+(?:[.,]\d+)?)\s*(mm|cm|m)", word.strip().lower())
    if match:
        return Fraction(match[1].replace(",", ".")) / PER_INCH[match[2]]
    return parse_length(word)


def parts(words):
    """`3x30` stands for three parts of thirty inches."""
    found = []
    for word in words:
        count, _, size = word.rpartition("x")
        if count and not count.isdigit():
            raise JoineryError(f"cannot read part {word}")
        found += [length(size)] * int(count or 1)
    return found


def piece(word):
    """thickness:width:length, then an optional count."""
    fields = word.split(":")
    if len(fields) not in (3, 4) or not all(extra.isdigit() for extra in fields[3:]):
        raise JoineryError(f"expected thickness:width:length[:count], not {word}")
    return Piece(*map(length, fields[:3]), *map(int, fields[3:]))
