import re

from ..document import plain
from .base import Filter


class StripMarkup(Filter):
    def each(self, caption):
        return [caption.with_text(plain(caption.text))]


class DropSoundEffects(Filter):
    """Removes bracketed descriptions, and captions that held nothing else."""

    def each(self, caption):
        rows = [re.sub(r"\[[^\]]*\]|♪", "", row).strip() for row in caption.rows]
        text = "\n".join(row for row in rows if row.strip("- "))
        return [caption.with_text(text)] if text else []
