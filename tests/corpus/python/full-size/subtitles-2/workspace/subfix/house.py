"""The style guide that subfix follows."""

from itertools import accumulate

from captionlib import Caption, Issue, Rewrap, Severity, plain

AUDIENCES = {
    # characters a second, columns, shortest ms, smallest gap ms
    "adult": (17, 42, 800, 80),
    "children": (12, 37, 1200, 80),
    "live": (25, 42, 500, 0),
}
SMALL_WORDS = ("a", "an", "and", "of", "the", "to")


def size(text):
    return len(plain(text).replace("\n", ""))


class BroadcastWrap(Rewrap):
    """Breaks at the natural pauses of a sentence."""

    def break_lines(self, text):
        rows = []
        for word in text.split():
            if rows and size(f"{rows[-1]} {word}") <= self.width:
                rows[-1] += f" {word}"
            else:
                rows.append(word)
        return self._even_out(rows) if len(rows) == 2 else rows

    def _even_out(self, rows):
        words = " ".join(rows).split()
        best, lowest = rows, float("inf")
        for i, word in enumerate(words[:-1], 1):
            upper, lower = " ".join(words[:i]), " ".join(words[i:])
            if size(upper) > self.width or size(lower) > self.width:
                continue
            score = abs(size(upper) - size(lower))
            if plain(word)[-1:] in tuple(",.!?;"):
                score -= 15
            if plain(word).lower() in SMALL_WORDS:
                score += 15
            if score < lowest:
                best, lowest = [upper, lower], score
        return best

    def each(self, caption):
        speakers = sum(plain(row).startswith("-") for row in caption.rows)
        if speakers > 1 or not size(caption.text):
            return [caption]
        rows = self.break_lines(caption.text)
        texts = []
        while rows:
            texts.append("\n".join(rows[: self.max_rows]))
            rows = rows[self.max_rows :]
        marks = [0, *accumulate(map(size, texts))]
        times = [caption.begin + caption.seconds * mark / marks[-1] for mark in marks]
        return [Caption(begin, finish, text) for begin, finish, text in zip(times, times[1:], texts)]


def inspect(document, audience):
    pace, columns, shortest, breath = AUDIENCES[audience]
    captions = document.captions
    for position, caption in enumerate(captions, 1):
        held = round(caption.seconds * 1000)
        rate = 1000 * size(caption.text) / (held or 1)
        if rate > pace:
            yield Issue(position, "fast", f"{rate:.1f} characters a second")
        if held < shortest:
            yield Issue(position, "brief", f"on screen for {held} ms")
        widest = max(map(size, caption.rows))
        if widest > columns:
            yield Issue(position, "wide", f"line of {widest} characters")
        if position == len(captions):
            continue
        pause = round((captions[position].begin - caption.finish) * 1000)
        if pause < 0:
            yield Issue(position, "overlap", f"runs {-pause} ms into the next cue", Severity.ERROR)
        elif pause and pause < breath:
            yield Issue(position, "flicker", f"only {pause} ms before the next cue", Severity.NOTE)
