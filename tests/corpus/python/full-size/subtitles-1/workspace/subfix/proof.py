"""A printable proof sheet for a translator or editor."""

from html import escape
from string import Template

from cuecraft import format_time, visible

PAGE = Template(
    """<!doctype html>
<meta charset="utf-8">
<title>$title</title>
<style>
  body { font: 15px/1.4 sans-serif; max-width: 46em; margin: 2em auto; }
  h2 { border-bottom: 1px solid #ccc; font-size: 1em; }
  time { color: #666; font-family: monospace; }
  .flagged { background: #fff3cd; }
  .bar { display: inline-block; height: 6px; background: #58a; }
</style>
<h1>$title</h1>
$body
"""
)


def _scenes(track, pause):
    scene = []
    for number, cue in enumerate(track, 1):
        if scene and cue.start - scene[-1][1].end >= pause:
            yield scene
            scene = []
        scene.append((number, cue))
    if scene:
        yield scene


def _entry(number, cue, codes):
    text = "<br>".join(escape(visible(line)) for line in cue.lines)
    bar = f'<span class="bar" style="width:{min(200, cue.duration // 40)}px"></span>'
    mark = f' class="flagged" title="{", ".join(codes)}"' if codes else ""
    return f"<p{mark}><b>{number}</b> <time>{format_time(cue.start, '.')}</time> {bar}<br>{text}</p>"


def sheet(title, track, findings, pause=10_000):
    codes = {}
    for finding in findings:
        codes.setdefault(finding.number, []).append(finding.code)
    parts = []
    for position, scene in enumerate(_scenes(track, pause), 1):
        parts.append(f"<h2>Scene {position}</h2>")
        parts.extend(_entry(number, cue, codes.get(number)) for number, cue in scene)
    return PAGE.substitute(title=escape(title), body="\n".join(parts))
