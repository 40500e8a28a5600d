from decimal import ROUND_HALF_UP, Decimal


def decimal(value, places=1):
    if value is None:
        return "-"
    step = Decimal(1).scaleb(-places)
    return str(Decimal(repr(round(value, 9))).quantize(step, ROUND_HALF_UP))


def trim(value):
    return f"{round(value, 2):g}"


def fraction(earned, possible):
    return f"{trim(earned)}/{trim(possible)}"


class Table:
    def __init__(self, *headings):
        self.rows = [headings, None]

    def add(self, *cells):
        self.rows.append(tuple(map(str, cells)))

    def rule(self):
        self.rows.append(None)

    def show(self):
        widths = [max(map(len, column)) for column in zip(*filter(None, self.rows))]
        for row in self.rows:
            if row is None:
                print("-" * (sum(widths) + 3 * (len(widths) - 1)))
                continue
            first, *rest = row
            cells = [cell.rjust(width) for cell, width in zip(rest, widths[1:])]
            print("   ".join([first.ljust(widths[0]), *cells]))
