import re
from dataclasses import dataclass, replace

MARKUP = re.compile(r"</?[a-z][^>]*>", re.IGNORECASE)


class CueError(ValueError):
    """Input that cannot be understood as subtitles."""


def visible(text):
    """The text as a viewer sees it."""
    return MARKUP.sub("", text)


@dataclass(frozen=True)
class Cue:
    start: int  # milliseconds
    end: int
    lines: tuple

    @property
    def duration(self):
        return self.end - self.start

    @property
    def characters(self):
        return sum(len(visible(line)) for line in self.lines)

    def at(self, start, end):
        return replace(self, start=start, end=end)

    def saying(self, lines):
        return replace(self, lines=tuple(lines))


class Track:
    """Cues in order of appearance."""

    def __init__(self, cues=()):
        self._cues = tuple(sorted(cues, key=lambda cue: (cue.start, cue.end)))

    def __iter__(self):
        return iter(self._cues)

    def __len__(self):
        return len(self._cues)

    def __getitem__(self, index):
        return self._cues[index]

    def numbered(self, number):
        if not 1 <= number <= len(self):
            raise CueError(f"there is no cue {number}")
        return self._cues[number - 1]

    def showing(self, moment):
        return [cue for cue in self if cue.start <= moment < cue.end]
