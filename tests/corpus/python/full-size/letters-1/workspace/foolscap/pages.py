"""Page make-up."""

from dataclasses import dataclass

from .blocks import DraftError, Kind, plain
from .lines import fill


@dataclass(frozen=True)
class Galley:
    """A block that has been broken into lines but not yet placed."""

    kind: Kind
    lines: tuple


@dataclass(frozen=True)
class Page:
    number: int
    total: int
    lines: tuple


def set_blocks(blocks, width, how="left"):
    galleys = []
    for block in blocks:
        style = "left" if block.kind is Kind.HEADING else how
        galleys.append(Galley(block.kind, tuple(fill(plain(block.display), width, style))))
    return galleys


def _lines_to_take(remaining, room, least):
    if remaining <= room:
        return remaining
    take = min(room, remaining - least)
    return take if take >= least else 0


def _room_for_heading(galleys, position, least):
    needed = 0
    for galley in galleys[position:]:
        if galley.kind is not Kind.HEADING:
            count = len(galley.lines)
            return needed + (count if count < 2 * least else least)
        needed += len(galley.lines) + 1
    return needed - 1


def paginate(galleys, height, *, least=2):
    """Pour galleys into pages, leaving at least `least` lines of a paragraph on each side of a break."""
    if height < 2 * least:
        raise DraftError(f"a page needs at least {2 * least} lines")
    sheets = [[]]
    for position, galley in enumerate(galleys):
        if galley.kind is Kind.BREAK:
            sheets.append([])
            continue
        rest = list(galley.lines)
        while rest:
            sheet = sheets[-1]
            gap = [""] if sheet else []
            room = height - len(sheet) - len(gap)
            take = _lines_to_take(len(rest), room, least)
            if sheet and galley.kind is Kind.HEADING and _room_for_heading(galleys, position, least) > room:
                take = 0
            if take:
                sheet += gap + rest[:take]
                rest = rest[take:]
            if rest:
                sheets.append([])
    sheets = [sheet for sheet in sheets if sheet]
    return [Page(number, len(sheets), tuple(sheet)) for number, sheet in enumerate(sheets, 1)]
