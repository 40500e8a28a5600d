"""A pattern as seen from the right side of the fabric."""

from .stitches import STITCHES


class Chart:
    def __init__(self, pattern):
        self.lines = [(row.number, self._as_seen(row, stitches)) for row, stitches in pattern.worked()]
        self.width = max((len(cells) for _, cells in self.lines), default=0)

    @staticmethod
    def _as_seen(row, stitches):
        if row.in_round or row.number % 2:
            return stitches[::-1]
        return [STITCHES[stitch.reverse or stitch.code] for stitch in stitches]

    def grid(self):
        """(row number, cells) from the top down. Narrow rows are centred between Nones."""
        for number, cells in reversed(self.lines):
            spare = self.width - len(cells)
            yield number, [None] * (spare // 2) + cells + [None] * (spare - spare // 2)

    def legend(self):
        used = {stitch for _, cells in self.lines for stitch in cells}
        return [stitch for stitch in STITCHES.values() if stitch in used]

    def to_text(self, blank="."):
        return "\n".join(
            " ".join(cell.symbol if cell else blank for cell in cells) + f" {number}" for number, cells in self.grid()
        )
