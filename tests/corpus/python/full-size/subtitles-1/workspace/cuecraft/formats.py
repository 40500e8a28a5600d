"""SubRip and WebVTT."""

import re

from .cue import Cue, CueError, Track
from .timecode import format_time, parse_time

VTT_METADATA = ("WEBVTT", "NOTE", "STYLE", "REGION")


def _blocks(text):
    text = text.lstrip("\ufeff").replace("\r\n", "\n")
    for block in re.split(r"\n\s*\n", text.strip()):
        if block and not block.startswith(VTT_METADATA):
            yield block.split("\n")


def _read_cue(lines):
    if "-->" not in lines[0]:
        lines = lines[1:]  # counter or identifier
    if not lines or "-->" not in lines[0]:
        raise CueError("cue without a timing line")
    left, right = lines[0].split("-->", 1)
    start, end = parse_time(left), parse_time(right.strip().partition(" ")[0])
    if end < start:
        raise CueError(f"cue at {format_time(start)} ends before it starts")
    return Cue(start, end, tuple(line.strip() for line in lines[1:]))


def loads(text):
    """Read either format; they differ too little to need telling apart."""
    return Track(_read_cue(lines) for lines in _blocks(text))


def _write_srt(track):
    for number, cue in enumerate(track, 1):
        yield "\n".join([str(number), f"{format_time(cue.start)} --> {format_time(cue.end)}", *cue.lines])


def _write_vtt(track):
    yield "WEBVTT"
    for cue in track:
        body = [re.sub(r"&(?!\w+;)", "&amp;", re.sub(r"</?font[^>]*>", "", line)) for line in cue.lines]
        yield "\n".join([f"{format_time(cue.start, '.')} --> {format_time(cue.end, '.')}", *body])


WRITERS = {"srt": _write_srt, "vtt": _write_vtt}


def dumps(track, kind="srt"):
    if kind not in WRITERS:
        raise CueError(f"unknown format {kind!r}")
    return "\n\n".join(WRITERS[kind](track)) + "\n"
