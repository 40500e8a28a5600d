"""Text for people to read."""

import textwrap
from collections import Counter

from cuecraft import format_time, visible

WORDING = {
    "fast": "{:.1f} characters a second",
    "brief": "on screen for {} ms",
    "wide": "line of {} characters",
    "overlap": "runs {} ms into the next cue",
    "flicker": "only {} ms before the next cue",
}
BLOCKS = " ▁▂▃▄▅▆▇█"


def plural(count, noun):
    return f"{count} {noun}" + ("" if count == 1 else "s")


def findings(found):
    if not found:
        return "Clean."
    lines = [f"#{item.number} {item.code}: {WORDING[item.code].format(item.measured)}" for item in found]
    affected = len({item.number for item in found})
    lines.append(f"{plural(len(found), 'problem')} in {plural(affected, 'cue')}")
    return "\n".join(lines)


def density(track, columns=40):
    length = max(cue.end for cue in track) or 1
    buckets = [0] * columns
    for cue in track:
        buckets[min(columns - 1, cue.start * columns // length)] += cue.characters
    peak = max(buckets) or 1
    return "".join(BLOCKS[round(value / peak * (len(BLOCKS) - 1))] for value in buckets)


def overview(track):
    if not len(track):
        return "No cues."
    words = Counter(
        word.strip(".,?!-").lower() for cue in track for line in cue.lines for word in visible(line).split()
    )
    common = [word for word, _ in words.most_common() if len(word) > 4][:5]
    rows = [
        ("Cues", len(track)),
        ("First", format_time(track[0].start)),
        ("Last", format_time(track[-1].end)),
        ("On screen", f"{sum(cue.duration for cue in track) / 1000:.1f} s"),
        ("Frequent", ", ".join(common)),
        ("Density", density(track)),
    ]
    return "\n".join(f"{label:<10} {value}" for label, value in rows)


def paragraphs(track, pause=4000):
    groups, previous_end = [], None
    for cue in track:
        if previous_end is None or cue.start - previous_end > pause:
            groups.append([f"[{format_time(cue.start)[:8]}]"])
        groups[-1].extend(visible(line) for line in cue.lines)
        previous_end = cue.end
    return "\n\n".join(textwrap.fill(" ".join(group), 78) for group in groups)
