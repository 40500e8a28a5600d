"""Two languages on one track."""

from .cue import Track


def _shared(a, b):
    return min(a.end, b.end) - max(a.start, b.start)


def _host_for(cue, primary, threshold):
    best = max(range(len(primary)), key=lambda index: _shared(primary[index], cue), default=None)
    if best is None or _shared(primary[best], cue) < cue.duration * threshold:
        return None
    return best


def combine(primary, secondary, *, threshold=0.5, decorate=None):
    """Put each secondary cue under the primary one it shares most time with.

    A cue that shares less than ``threshold`` of its own length stands alone.
    """
    cues = list(primary)
    for cue in secondary:
        text = " ".join(cue.lines)
        if decorate:
            text = decorate(text)
        host = _host_for(cue, primary, threshold)
        if host is None:
            cues.append(cue.saying([text]))
        else:
            cues[host] = cues[host].saying([*cues[host].lines, text])
    return Track(cues)
