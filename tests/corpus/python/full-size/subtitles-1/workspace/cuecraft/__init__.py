"""Read, retime, rewrap and check subtitle files."""

from .cue import Cue, CueError, Track, visible
from .formats import dumps, loads
from .layout import LineBreaker, reflow
from .merge import combine
from .quality import Finding, Profile, review
from .timecode import format_time, parse_offset, parse_time
from .timing import change_rate, shift, synchronise

__all__ = [
    "Cue", "CueError", "Finding", "LineBreaker", "Profile", "Track",
    "change_rate", "combine", "dumps", "format_time", "loads", "parse_offset",
    "parse_time", "reflow", "review", "shift", "synchronise", "visible",
]
