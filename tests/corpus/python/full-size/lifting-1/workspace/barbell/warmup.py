"""Sets to do before the working weight."""

from .loading import Rack

STAGES = ((0.45, 5), (0.65, 3), (0.85, 2))


def ramp(working, rack=None):
    """(loading, reps) pairs from the empty bar up, leaving out jumps too small to matter."""
    rack = rack or Rack()
    steps = [(rack.load(rack.bar), 10)]
    for fraction, reps in STAGES:
        loading = rack.load(max(rack.bar, working * fraction // 5 * 5))
        if loading.total - steps[-1][0].total >= 10:
            steps.append((loading, reps))
    return steps
