import textwrap

from ..document import Caption
from .base import Filter


class Rewrap(Filter):
    """Fits captions to the screen, in lines of similar length."""

    def __init__(self, width=42, max_rows=2):
        self.width = width
        self.max_rows = max_rows

    def break_lines(self, text):
        rows = textwrap.wrap(text, self.width, break_long_words=False)
        for narrower in range(self.width - 1, 0, -1):
            attempt = textwrap.wrap(text, narrower, break_long_words=False)
            if len(attempt) > len(rows):
                break
            rows = attempt
        return rows

    def each(self, caption):
        rows = self.break_lines(" ".join(caption.rows))
        if not rows:
            return [caption]
        screens = [rows[i : i + self.max_rows] for i in range(0, len(rows), self.max_rows)]
        step = caption.seconds / len(screens)
        return [
            Caption(caption.begin + i * step, caption.begin + (i + 1) * step, "\n".join(screen))
            for i, screen in enumerate(screens)
        ]
