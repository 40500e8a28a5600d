"""Pulls the decisions and jobs out of a set of minutes."""

import re
from collections import defaultdict
from dataclasses import dataclass

from foolscap import Kind, fill

ACTION = re.compile(r"ACTION \((?P<owner>[^)]+)\): (?P<task>[^.]+)\.")
RESOLVED = re.compile(r"RESOLVED (?P<motion>that [^.]+)\.")


@dataclass
class Digest:
    resolutions: list
    actions: dict


def digest(blocks):
    topic = "General"
    result = Digest([], defaultdict(list))
    for block in blocks:
        if block.kind is Kind.HEADING:
            topic = block.text
            continue
        result.resolutions += [match["motion"] for match in RESOLVED.finditer(block.text)]
        for match in ACTION.finditer(block.text):
            for owner in re.split(r", | and ", match["owner"]):
                result.actions[owner].append(f"{match['task']} ({topic.lower()})")
    return result


def _bullet(mark, text, width):
    first, *rest = fill(text, width - len(mark))
    return [mark + first, *(" " * len(mark) + line for line in rest)]


def action_sheet(found, width):
    lines = ["The committee resolved:"] if found.resolutions else []
    for motion in found.resolutions:
        lines += _bullet("  - ", motion, width)
    for owner in sorted(found.actions):
        lines += ["", owner, "-" * len(owner)]
        for task in found.actions[owner]:
            lines += _bullet("[ ] ", task, width)
    return lines or ["Nothing was decided."]
