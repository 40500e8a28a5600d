"""Wording and layout."""

from collections import Counter

MARKS = {"added": "+", "removed": "-", "upgraded": "^", "downgraded": "v"}


def plural(count, noun):
    return f"{count} {noun}{'' if count == 1 else 's'}"


def size(kilobytes):
    amount = float(kilobytes)
    for unit in ("kB", "MB"):
        if amount < 1000:
            return f"{amount:.3g} {unit}"
        amount /= 1000
    return f"{amount:.3g} GB"


def columns(rows):
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    return ["  ".join(str(cell).ljust(width) for cell, width in zip(row, widths)).rstrip() for row in rows]


def release_line(release):
    notes = [note for note, on in (("prerelease", release.version.pre), ("yanked", release.yanked)) if on]
    return f"{release.version} ({', '.join(notes)})" if notes else str(release.version)


def conflict(error):
    return [f"error: {error}", *(f"  {who} needs {wanted}" for who, wanted in error.demands)]


def change_line(change):
    head = f"{MARKS[change.kind]} {change.name}"
    if change.level is None:
        return f"{head} {change.after or change.before}"
    note = f"{change.level}, breaking" if change.breaking else change.level
    return f"{head} {change.before} -> {change.after} ({note})"


def change_summary(changes):
    counts = Counter(change.kind for change in changes)
    return ", ".join(f"{counts[kind]} {kind}" for kind in MARKS if counts[kind]) or "No changes."


def tree(edges, pins, names, indent="", seen=None):
    seen = set() if seen is None else seen
    for position, name in enumerate(names):
        last = position == len(names) - 1
        repeat = name in seen and edges.get(name)
        yield f"{indent}{'`- ' if last else '|- '}{name} {pins.get(name, '?')}{' (*)' if repeat else ''}"
        if name not in seen:
            seen.add(name)
            yield from tree(edges, pins, edges.get(name, []), indent + ("   " if last else "|  "), seen)
