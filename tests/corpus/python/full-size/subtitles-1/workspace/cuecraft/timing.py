"""Moving cues in time."""

from .cue import CueError, Track


def _remap(track, convert):
    moved = []
    for cue in track:
        start, end = round(convert(cue.start)), round(convert(cue.end))
        if end > 0:
            moved.append(cue.at(max(0, start), end))
    return Track(moved)


def shift(track, offset, *, since=0):
    """Move the cues that start at or after ``since``. Those pushed before zero are cut."""
    kept = [cue for cue in track if cue.start < since]
    later = [cue for cue in track if cue.start >= since]
    return Track([*kept, *_remap(later, lambda moment: moment + offset)])


def change_rate(track, source_fps, target_fps):
    if source_fps <= 0 or target_fps <= 0:
        raise CueError("frame rates must be positive")
    return _remap(track, lambda moment: moment * source_fps / target_fps)


def synchronise(track, first, second):
    """Stretch the track so that two ``(cue number, true start)`` anchors both hold."""
    (number_a, true_a), (number_b, true_b) = first, second
    was_a, was_b = track.numbered(number_a).start, track.numbered(number_b).start
    if was_a == was_b:
        raise CueError("anchors must be two different moments")
    slope = (true_b - true_a) / (was_b - was_a)
    return _remap(track, lambda moment: true_a + (moment - was_a) * slope)
