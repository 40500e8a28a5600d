"""Line breaking."""

from .cue import Track, visible

CLINGING = frozenset({"a", "an", "the", "of", "to", "and"})


class LineBreaker:
    """Breaks text into the fewest lines, and makes a pair of lines read well."""

    def __init__(self, width=42, clinging=CLINGING):
        self.width = width
        self.clinging = clinging

    def measure(self, words):
        return len(visible(" ".join(words)))

    def cost(self, top, bottom):
        penalty = abs(self.measure(top) - self.measure(bottom))
        last = visible(top[-1]).lower()
        if last.endswith((",", ".", "?", "!")):
            penalty -= 14
        elif last in self.clinging:
            penalty += 14
        return penalty

    def fill(self, words):
        rows = [[]]
        for word in words:
            if rows[-1] and self.measure([*rows[-1], word]) > self.width:
                rows.append([])
            rows[-1].append(word)
        return rows

    def split(self, text):
        words = text.split()
        rows = self.fill(words)
        if len(rows) == 2:
            pairs = [(words[:cut], words[cut:]) for cut in range(1, len(words))]
            fitting = [pair for pair in pairs if max(map(self.measure, pair)) <= self.width]
            rows = min(fitting, key=lambda pair: self.cost(*pair), default=rows)
        return [" ".join(row) for row in rows]


def _is_dialogue(cue):
    return len(cue.lines) > 1 and all(visible(line).startswith("-") for line in cue.lines)


def _paginate(cue, lines, max_lines):
    pages = [cue.saying(lines[at : at + max_lines]) for at in range(0, len(lines), max_lines)]
    total = sum(page.characters for page in pages) or 1
    start, seen = cue.start, 0
    for page in pages:
        seen += page.characters
        end = cue.end if page is pages[-1] else cue.start + cue.duration * seen // total
        yield page.at(start, end)
        start = end


def reflow(track, breaker=None, *, max_lines=2):
    """Rebreak every cue. One that needs too many lines becomes several, sharing its time."""
    breaker = breaker or LineBreaker()
    cues = []
    for cue in track:
        if _is_dialogue(cue):
            cues.append(cue)
        else:
            cues.extend(_paginate(cue, breaker.split(" ".join(cue.lines)), max_lines))
    return Track(cues)
