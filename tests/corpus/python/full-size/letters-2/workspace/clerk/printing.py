"""Getting pages on to the office printer."""

from itertools import zip_longest


def booklet_order(count):
    """Pairs of page numbers for each side of a folded sheet. None is a blank."""
    padded = -(-count // 4) * 4
    numbers = [number if number <= count else None for number in range(1, padded + 1)]
    sides = []
    while numbers:
        sides.append((numbers.pop(), numbers.pop(0)))
        sides.append((numbers.pop(0), numbers.pop()))
    return sides


def two_up(left, right, width):
    rows = zip_longest(left.split("\n"), right.split("\n"), fillvalue="")
    return "\n".join(f"{one.ljust(width)}  :  {other}".rstrip() for one, other in rows)


def booklet(pages, width):
    def text(number):
        return pages[number - 1] if number else ""

    return "\n\f".join(two_up(text(left), text(right), width) for left, right in booklet_order(len(pages)))
