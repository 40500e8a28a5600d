class Report:
    """Collects rows and loose lines; neighbouring rows are aligned together."""

    def __init__(self):
        self.status = 0
        self._blocks = []

    def row(self, *cells):
        if not self._blocks or isinstance(self._blocks[-1], str):
            self._blocks.append([])
        self._blocks[-1].append([str(cell) for cell in cells])
        return self

    def line(self, text):
        self._blocks.append(text)
        return self

    def render(self):
        out = []
        for block in self._blocks:
            if isinstance(block, str):
                out.append(block)
                continue
            widths = [max(map(len, column)) for column in zip(*block)]
            for first, *rest in block:
                cells = [first.ljust(widths[0])] + [c.rjust(w) for c, w in zip(rest, widths[1:])]
                out.append("   ".join(cells))
        return "".join(line + "\n" for line in out)


def clock(minutes):
    return "%d:%02d" % divmod(minutes, 60)


def label(day):
    return f"{day:%a %m-%d}"


def period(entry):
    text = f"{entry.start:%H:%M}-{entry.end:%H:%M}"
    days = (entry.end.date() - entry.date).days
    return f"{text}+{days}" if days else text
