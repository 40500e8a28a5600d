"""Small automatic repairs."""

import re

from .cue import Track

SPEAKER = re.compile(r"^(-\s*)?[A-Z][A-Z .']+:\s*")


def close_gaps(track, *, under=500, leave=80):
    """Hold a cue until just before the next when the pause between them is short."""
    cues = list(track)
    for index, (cue, following) in enumerate(zip(cues, cues[1:])):
        if following.start - cue.end < under and following.start - leave > cue.start:
            cues[index] = cue.at(cue.start, following.start - leave)
    return Track(cues)


def fold_repeats(track, *, within=120):
    """Join neighbouring cues that say the same thing, as live captions often do."""
    kept = []
    for cue in track:
        if kept and kept[-1].lines == cue.lines and cue.start - kept[-1].end <= within:
            kept[-1] = kept[-1].at(kept[-1].start, max(cue.end, kept[-1].end))
        else:
            kept.append(cue)
    return Track(kept)


def drop_speakers(track):
    cues = (cue.saying(filter(None, (SPEAKER.sub(r"\1", line) for line in cue.lines))) for cue in track)
    return Track(cue for cue in cues if cue.lines)
