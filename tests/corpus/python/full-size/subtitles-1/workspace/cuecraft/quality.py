"""Readability checks."""

from dataclasses import dataclass

from .cue import visible


@dataclass(frozen=True)
class Profile:
    max_cps: float = 17
    max_width: int = 42
    min_duration: int = 800
    min_gap: int = 80


@dataclass(frozen=True)
class Finding:
    number: int
    code: str
    measured: float


def _speed(cue, following, profile):
    rate = cue.characters * 1000 / max(cue.duration, 1)
    if rate > profile.max_cps:
        yield "fast", rate


def _duration(cue, following, profile):
    if cue.duration < profile.min_duration:
        yield "brief", cue.duration


def _width(cue, following, profile):
    longest = max((len(visible(line)) for line in cue.lines), default=0)
    if longest > profile.max_width:
        yield "wide", longest


def _spacing(cue, following, profile):
    if following is None:
        return
    gap = following.start - cue.end
    if gap < 0:
        yield "overlap", -gap
    elif 0 < gap < profile.min_gap:
        yield "flicker", gap


CHECKS = (_speed, _duration, _width, _spacing)


def review(track, profile=Profile(), *, ignore=()):
    findings = []
    for number, (cue, following) in enumerate(zip(track, [*track[1:], None]), 1):
        for check in CHECKS:
            for code, measured in check(cue, following, profile):
                if code not in ignore:
                    findings.append(Finding(number, code, measured))
    return findings
